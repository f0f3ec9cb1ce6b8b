package tabular

import "strings"

// A Remark is a string of JSON that may say something of the rows, and the name of its member.
type Remark struct{ Name, Text string }

// collectRemarks adds to a table the strings in a value of JSON that the reader wants.
func (r *Reader) collectRemarks(t *Table, name string, value any) {
	switch v := value.(type) {
	case string:
		if remark := (Remark{name, v}); r.IsRemark != nil && r.IsRemark(remark) {
			t.Remarks[remark] = true
		}
	case []any:
		for _, element := range v {
			r.collectRemarks(t, name, element)
		}
	case map[string]any:
		for member, element := range v {
			if strings.Trim(member, "0123456789") == "" { // an index, as pandas writes a column
				member = name
			} else if isUnitName(name) { // as in "units": {"price": "천원"}
				member += " unit"
			} else if unit, ok := element.(string); ok && isUnitName(member) && holdsList(v) {
				element = "unit: " + unit // it is a title, and no lot's own
			}
			r.collectRemarks(t, member, element)
		}
	}
}

func isUnitName(name string) bool { return name == "unit" || name == "units" || name == "단위" }

func holdsList(object map[string]any) bool {
	for _, member := range object {
		if list, ok := member.([]any); ok && len(list) > 0 {
			if _, isText := list[0].(string); !isText {
				return true
			}
		}
	}
	return false
}
