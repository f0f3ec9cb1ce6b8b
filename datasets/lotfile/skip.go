package lotfile

import (
	"slices"
	"strings"

	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
)

// skips reports whether a record is no lot: a repeated header, a total or a note.
func (t *table) skips(cells []string) bool {
	cell := func(r role) string {
		if c := t.byRole[r]; c != nil && c.index < len(cells) && hasText(cells[c.index]) {
			return cells[c.index]
		}
		return ""
	}
	if price := t.byRole[lots.Price]; cell(lots.Price) == t.header[price.index] {
		return true
	}
	if t.exact && cell(rowfile.DateColumn) != "" && cell(measuredColumn) != "" {
		return false
	}
	first := slices.IndexFunc(cells, hasText)
	alone := !slices.ContainsFunc(cells[first+1:], hasText)
	switch {
	case isTotal(cells[first]) || isTotal(cell(lots.Product)) || isTotal(cell(lots.MarketName)) || isTotal(cell(lots.Variety)) && cell(lots.Variety) != "계":
		t.note("totals_row", "of totals left out", cells[first])
	case alone && !isDigit(strings.TrimSpace(cells[first] + " .")[0]):
		t.note("note_row", "with a single cell left out as a note", cells[first])
	case !alone && cell(lots.Product)+cell(lots.MarketName)+cell(dateRole)+cell(awardedRole)+cell(lots.Variety) == "":
		t.note("totals_row", "with no product, market or date left out as a total or a note", cells[first])
	default:
		return false
	}
	return true
}

// isTotal reports whether a cell labels a row of totals, as "합 계" or "감귤 소계" does.
func isTotal(cell string) bool {
	if len(cell) > 60 || !strings.ContainsAny(cell, "계균합tTuUvV\u1100\u1112\u1111") { // most cells are none
		return false
	}
	label, _, _ := strings.Cut(strings.TrimLeft(cell, "( "), "(")
	name := fold(label)
	for _, suffix := range []string{"합계", "소계", "총계", "누계", "총합", "평균"} {
		if strings.HasSuffix(name, suffix) {
			return true
		}
	}
	return slices.Contains([]string{"계", "total", "totals", "subtotal", "grandtotal", "sum", "average"}, name)
}
