package position

import (
	"encoding/hex"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"popline/internal/text/charset"
)

// maxText is the bound of [puyo.Parse], in bytes.
const maxText = 64 << 10

var readers = map[string]func(path string) (Position, error){
	"puyop.com":        readPuyop,
	"ishikawapuyo.net": readIshikawa,
	"ips.karou.jp":     readIshikawa,
	"pndsng.com":       readPndsng,
	"puyonexus.com":    readNexus,
	"inosendo.com":     readInosendo,
	"24ik.github.io":   readPon2,
}

// linkRest runs to a space, a quote, a mark of emphasis, an emoji, or Korean or Japanese, which need no space.
const linkRest = `[^\s"'<>|*` + "`" + `“”‘’«»\p{So}\p{Han}\p{Hangul}\x{3000}-\x{30ff}]*`

var (
	// knownLink finds a site and its path, or else our own link, whose server may be anywhere.
	knownLink = regexp.MustCompile(`\b((?i)puyop\.com|ishikawapuyo\.net|ips\.karou\.jp|pndsng\.com|puyonexus\.com|inosendo\.com|` +
		`24ik\.github\.io)(?::\d+)?(/` + linkRest + `)|(?:^|/)p/(\d[0-9a-zA-Z-]*)`)
	anyLink = regexp.MustCompile(`(?i)(?:https?://|www\.)\S+`)

	// closingMarks belong to the sentence around a link. A lone full stop may not, so each site's reader judges that.
	closingMarks = regexp.MustCompile(`[)\]},;:!?][)\]},;:!?.]*$`)

	// endsInDottedField finds the two kinds of field that may end in dots of their own.
	endsInDottedField = regexp.MustCompile(`~|field=[^&]*$`)

	terminalColour = regexp.MustCompile(`\x1b\[[\d;]*m`)
	percentEscape  = regexp.MustCompile(`%[[:xdigit:]]{2}`)
	invisible      = regexp.MustCompile(`\p{Cf}`)
	// markup undoes what HTML, JSON and Markdown do to a link.
	markup = strings.NewReplacer("&amp;", "&", `\u0026`, "&", `\/`, "/", `\_`, "_", `\~`, "~", "](", " ", "[/", " ")
)

// Read reads a position as people paste it, in up to 64 KiB of UTF-8 or UTF-16: a link to one of the known simulators
// or to Popline, with any words around it; a bare code; what [Position.Text] writes; or a typed field.
func Read(text []byte) (Position, error) {
	if len(text) > maxText {
		_, err := parseField(text)
		return Position{}, err
	}
	decoded := terminalColour.ReplaceAllString(charset.Decode(text), "")
	plain := plainLinks(decoded)
	if p, err := FromCode(strings.TrimSpace(plain)); err == nil {
		return p, nil
	}
	links := knownLink.FindAllStringSubmatch(plain, -1)
	if links == nil {
		// Any other link is either in a title, or all there is.
		p, err := readText(anyLink.ReplaceAllString(decoded, ""))
		if hasNoRows(err) && anyLink.MatchString(plain) {
			err = errUnknownLink
		}
		return checked(p, err)
	}
	linked, linkErr := readLinks(links)
	typed, typedErr := checked(readText(withoutLinks(plain)))
	switch {
	case typedErr != nil:
		return linked, linkErr
	case linkErr != nil: // The link only says where the rows came from.
		return typed, nil
	case !describes(typed, linked):
		return Position{}, errSeveral
	}
	return linked, nil
}

// describes reports whether typed rows are a link's position, as it starts or as it is shown, or only the field of that.
func describes(typed, linked Position) bool {
	whole := linked
	whole.At = nil
	return slices.ContainsFunc([]Position{whole, linked.AsShown()}, func(p Position) bool {
		return typed.Code() == p.Code() || typed.Code() == (Position{Field: p.Field}).Code()
	})
}

// plainLinks spells a text's links as their sites do.
func plainLinks(text string) string {
	for range 2 { // A link inside a redirecting link is encoded twice.
		text = percentEscape.ReplaceAllStringFunc(text, func(escape string) string {
			character, _ := hex.DecodeString(escape[1:])
			return string(character)
		})
	}
	return markup.Replace(invisible.ReplaceAllString(norm.NFKC.String(text), ""))
}

func withoutLinks(text string) string {
	return knownLink.ReplaceAllString(anyLink.ReplaceAllString(text, ""), "")
}

// readLinks reads matches of knownLink, which must agree.
func readLinks(links [][]string) (found Position, err error) {
	for i, link := range links {
		p, err := readLink(link[1], link[2], link[3])
		if err != nil {
			return Position{}, err
		}
		if i > 0 && p.Code() != found.Code() {
			return Position{}, errSeveral
		}
		found = p
	}
	return found, nil
}

func readLink(site, path, code string) (Position, error) {
	if site == "" {
		return FromCode(code)
	}
	path = closingMarks.ReplaceAllString(upTo(path, "#"), "")
	if strings.HasSuffix(path, "...") && !endsInDottedField.MatchString(path) {
		return Position{}, errDamagedLink // Shortened for show.
	}
	return checked(readers[strings.ToLower(site)](path))
}

// upTo returns the text before the first of some characters.
func upTo(text, ends string) string {
	if i := strings.IndexAny(text, ends); i >= 0 {
		return text[:i]
	}
	return text
}

// checked returns a whole, sound position or none.
func checked(p Position, err error) (Position, error) {
	if err == nil {
		err = p.Check()
	}
	if err != nil {
		return Position{}, err
	}
	return p, nil
}
