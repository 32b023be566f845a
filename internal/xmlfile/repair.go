package xmlfile

import (
	"regexp"
	"strings"
)

// blankComments leaves only the line ends of each comment. People rule their
// comments with dashes, which JGE accepts and encoding/xml does not.
func blankComments(text string) string {
	var out strings.Builder
	for {
		i := strings.Index(text, "<!")
		if i < 0 {
			break
		}
		out.WriteString(text[:i])
		text = text[i:]
		if strings.HasPrefix(text, "<!--") {
			comment, rest, ok := strings.Cut(text[len("<!--"):], "-->")
			if !ok {
				break
			}
			out.WriteString(strings.Repeat("\n", strings.Count(comment, "\n")))
			text = rest
			continue
		}
		n := len("<!")
		if strings.HasPrefix(text, "<![CDATA[") {
			if n = strings.Index(text, "]]>"); n < 0 {
				break
			}
		}
		out.WriteString(text[:n])
		text = text[n:]
	}
	return out.String() + text
}

var (
	cdataOrTag    = regexp.MustCompile(`(?s)<!\[CDATA\[.*?(?:\]\]>|$)|<\pL(?:"[^"<]*"|'[^'<]*'|[^<>"'])*>`)
	quotedOrBare  = regexp.MustCompile(`"[^"]*"|'[^']*'|=[ \t]*[^\s"'>/=]+[\s/>]`)
	entityOrAlone = regexp.MustCompile(`&(?:#?\w+;)?`)
)

// repair quotes the bare values and escapes the bare ampersands in start tags.
// It moves nothing to another line.
func repair(text string) string {
	return cdataOrTag.ReplaceAllStringFunc(text, func(tag string) string {
		if strings.HasPrefix(tag, "<!") {
			return tag
		}
		tag = quotedOrBare.ReplaceAllStringFunc(tag, func(s string) string {
			if s[0] != '=' {
				return s
			}
			end := len(s) - 1
			return `="` + strings.TrimSpace(s[1:end]) + `"` + s[end:]
		})
		return entityOrAlone.ReplaceAllStringFunc(tag, func(s string) string {
			if s == "&" {
				return "&amp;"
			}
			return s
		})
	})
}
