"""Intercepts the requests of a page that is already open."""

_PROBE = "/intercepted-yet"
_UNTIL_INTERCEPTED = f"""async () => {{
  for (let tries = 0; tries < 200; tries++)
    if ((await fetch("{_PROBE}", {{ method: "POST" }})).status === 204) return;
  throw new Error("Requests are not intercepted.");
}}"""


def intercept(page, pattern, handler, **options):
    """`page.route`, which holds from the very next request.

    Chromium turns interception on and off a moment late, and a request in that moment slips
    through or hangs. So it is turned on for good, and tried, before the route is added.
    """
    page.route(f"**{_PROBE}", lambda route: route.fulfill(status=204))
    page.evaluate(_UNTIL_INTERCEPTED)
    page.route(pattern, handler, **options)
