// The site's first script. It leans on little, so that it can say what went wrong if the rest cannot run.

import { showFailure } from "./status.js";

document.documentElement.setAttribute("data-started", "");
import("./site.js").catch(showFailure);
