"""What axe finds on a page in the browser."""

from axe_playwright_python.base import AXE_SCRIPT

# The whole report, with all that passed, is slow to bring out of the page.
_RUN = """async ([within, tags]) => {
  if (!window.axe) return null;
  // Only an experimental rule reads the style sheets, and axe's copy of an @import breaks our CSP.
  const preload = { assets: ["media"] };
  const options = { resultTypes: ["violations"], preload, ...(tags && { runOnly: tags }) };
  const { violations } = await axe.run(within ?? document, options);
  return violations.flatMap(({ id, help, nodes }) =>
    nodes.map(({ html }) => `${location.href}: ${id} (${help}) at ${html.slice(0, 200)}`));
}"""


def axe_faults(page, within=None, tags=None):
    """`within` is a selector. With `tags`, only the rules that have one of them are tried."""
    if (found := page.evaluate(_RUN, [within, tags])) is None:
        page.evaluate(f"{AXE_SCRIPT}\n;undefined")
        found = page.evaluate(_RUN, [within, tags])
    assert found is not None, "axe could not be loaded."
    return found
