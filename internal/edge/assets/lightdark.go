package assets

import "regexp"

// colour matches one argument: a word, or a function with at most one more level of functions inside.
const colour = `((?:[^(),]|\((?:[^()]|\([^()]*\))*\))+)`

var lightDark = regexp.MustCompile(`light-dark\(` + colour + `,` + colour + `\)`)

// lowerLightDark rewrites light-dark(), which needs Safari 17.5 and which esbuild leaves as it is.
// css/scheme.css sets one of the two variables to nothing and unsets the other, whose fallback then shows.
func lowerLightDark(css string) string {
	return lightDark.ReplaceAllString(css, "var(--if-light,$1) var(--if-dark,$2)")
}
