"""A Salvo game on the page: aiming a volley, answering it, and correcting an earlier one."""
