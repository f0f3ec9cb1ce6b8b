package layout

import (
	"strings"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

// moment shows a time of measurement in KST.
func moment(t time.Time) reports.Cell { return reports.Text(t.In(lots.KST).Format("2006-01-02 15:04")) }

// unknown stands where the data cannot tell, so that it is not read as zero.
var unknown = reports.Text("unknown")

// orUnknown shows a number that may not be known.
func orUnknown[T any](x *T, show func(T) reports.Cell) reports.Cell {
	if x == nil {
		return unknown
	}
	return show(*x)
}

// orEmpty shows a number that may not apply.
func orEmpty[T any](x *T, show func(T) reports.Cell) reports.Cell {
	if x == nil {
		return reports.Cell{}
	}
	return show(*x)
}

// rowNotes are the parts of a row's note.
type rowNotes []string

func (r *rowNotes) add(applies bool, text string) {
	if applies {
		*r = append(*r, text)
	}
}

func (r rowNotes) cell() reports.Cell { return reports.Text(strings.Join(r, "; ")) }

func percent(share *float64) reports.Cell { return orUnknown(share, reports.Percent) }

func won(price float64) reports.Cell { return reports.Number(price, 0) }

func kilos(kg float64) reports.Cell { return reports.Number(kg, -1) }

// ofPack is a pack's weight or price, or an empty cell for a lot that has no pack.
func ofPack(x float64, cell func(float64) reports.Cell) reports.Cell {
	if x == 0 {
		return reports.Cell{}
	}
	return cell(x)
}

// textIf is the text, or an empty cell.
func textIf(set bool, text string) reports.Cell {
	if set {
		return reports.Text(text)
	}
	return reports.Cell{}
}

// rateColumns name the cells of rateRow.
func rateColumns(label, k string) []string {
	return []string{label, k, "of", "share", "95% low", "95% high"}
}

func rateRow(label string, r stats.Rate) []reports.Cell {
	return []reports.Cell{
		reports.Text(label), reports.Int(r.K), reports.Int(r.N), percent(r.Share),
		reports.Percent(r.Interval[0]), reports.Percent(r.Interval[1]),
	}
}

// kOfN words a rate, as "13 of 54 (24.1%)".
func kOfN(l result.Language, r stats.Rate) string {
	return l.Say("%s of %s (%s)", "%[2]s개 중 %[1]s개(%[3]s)", reports.Int(r.K), reports.Int(r.N), term(l, percent(r.Share).String()))
}
