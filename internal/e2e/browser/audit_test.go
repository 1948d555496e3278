package browser

import (
	"os"
	"path/filepath"

	"github.com/chromedp/chromedp"

	"popline/internal/e2e/rig"
)

// auditBothThemes gives one line for each element that breaks a rule.
const auditBothThemes = `(async () => {
	const {dataset} = document.documentElement, chosen = dataset.theme, found = [];
	const wcag = {type: "tag", values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]};
	// A theme changes only colours, so the second needs only the rules that look at them.
	const colours = {type: "rule", values: ["color-contrast", "link-in-text-block"]};
	for (const [theme, runOnly] of [["light", wcag], ["dark", colours]]) {
		dataset.theme = theme;
		const {violations} = await axe.run({runOnly, preload: false, resultTypes: ["violations"]});
		for (const {id, nodes} of violations) {
			found.push(...nodes.map(node => [theme, id, node.html, node.failureSummary].join(": ")));
		}
	}
	dataset.theme = chosen;
	return found;
})()`

// audit fails the test if axe-core finds a WCAG 2.2 AA violation in what is showing, in either theme.
func (b *tab) audit() {
	b.t.Helper()
	axe, err := os.ReadFile(filepath.Join(rig.Root(), ".ci", "tools", "node_modules", "axe-core", "axe.min.js"))
	if err != nil {
		const advice = "no accessibility audit without axe-core: run npm ci --prefix .ci/tools"
		if os.Getenv("CI") == "true" {
			b.t.Fatal(advice)
		}
		b.t.Log(advice)
		return
	}
	if !eval[bool](b, `"axe" in window`) {
		run(b, chromedp.Evaluate[bool](string(axe)+"\n;true"))
	}
	for _, violation := range eval[[]string](b, "%s", auditBothThemes) {
		b.t.Errorf("accessibility: %s", violation)
	}
}
