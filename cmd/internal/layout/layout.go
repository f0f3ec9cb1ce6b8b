// Package layout lays out each kind of result as a document, for both programs.
package layout

import (
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/reports"
)

// moment shows a time of measurement in KST.
func moment(t time.Time) reports.Cell { return reports.Text(t.In(lots.KST).Format("2006-01-02 15:04")) }
