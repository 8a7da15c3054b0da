"""The rules of axe-core, for accessibility."""

from axe_playwright_python.sync_playwright import Axe

_SCRIPT = Axe().axe_script
# Bringing the whole result out of the browser takes longer than finding it.
# To preload imported style sheets, axe would make inline styles, which the pages forbid.
_VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"], preload: false})).violations
  .flatMap(({id, nodes}) => nodes.map(({html, failureSummary}) => `${id}: ${html} ${failureSummary}`))"""


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_SCRIPT)
    return page.evaluate(_VIOLATIONS)
