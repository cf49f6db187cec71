"""Write the site to dist/site/, from the kernels in build/kernels/."""

import shutil

from fleetfinder.hosts.browser.building.packs import CHECKOUT, lasting_packs, our_pack, write_files
from fleetfinder.hosts.browser.building.release import own_files, site_files

_SITE = CHECKOUT / "dist" / "site"

site = site_files(own_files(), lasting_packs() | {"fleetfinder": our_pack()})
shutil.rmtree(_SITE, ignore_errors=True)
write_files(_SITE, site)
print(f"Wrote {_SITE}. To try it: python3 -m http.server --bind 127.0.0.1 --directory dist/site")
