package tilemap

import (
	"maps"
	"strconv"

	"github.com/gopsp/gopsp/internal/sibling"
	"github.com/gopsp/gopsp/internal/tree"
)

// readProperties returns the properties of an element, laid over those it inherits.
func (f *file) readProperties(owner *tree.Element, inherited ...Properties) Properties {
	var own Properties
	for list := range owner.All("properties") {
		for e := range list.All("property") {
			if own == nil {
				own = Properties{}
			}
			own[e.String("name", "")] = f.readValue(e)
		}
	}
	n := len(own)
	for _, p := range inherited {
		n += len(p)
	}
	if n == len(own) {
		f.properties += n
		return own
	}
	if f.properties += n; f.properties > maxProperties {
		owner.Failf("more properties than the limit of %d", maxProperties)
		return nil
	}
	all := make(Properties, n)
	for _, p := range inherited {
		maps.Copy(all, p)
	}
	maps.Copy(all, own)
	return all
}

func (f *file) readValue(e *tree.Element) Value {
	v := Value{text: e.String("value", e.Text)}
	switch e.String("type", "string") {
	case "int", "object":
		v.text = strconv.Itoa(e.Int("value", 0))
	case "float":
		v.text = strconv.FormatFloat(e.Float("value", 0), 'g', -1, 64)
	case "bool":
		v.text = strconv.FormatBool(e.Bool("value", false))
	case "color":
		readColor(e, "value", 0)
	case "file":
		if v.text != "" {
			v.text, _ = sibling.Join(f.name, v.text)
		}
	case "class":
		v.members = f.readProperties(e)
	case "list":
		for item := range e.All("item") {
			v.items = append(v.items, f.readValue(item))
		}
	}
	return v
}
