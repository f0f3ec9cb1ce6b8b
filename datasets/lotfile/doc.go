// Package lotfile reads and writes the files in which people keep lots.
//
// [Read] takes the feed's JSON and XML, JSON Lines, CSV, TSV, xlsx, HTML tables,
// Parquet, Arrow, extracts and exports, gzipped or not, and folders and zip
// archives of them. It finds the format from the content, and gives one [store.Draft]
// for each settlement day, ready to be stored. An [Exporter] and [WriteExtract] write
// days out again.
//
// The formats are read by internal/tabular, and internal/columns decides what the
// columns mean. This package puts the rows into days, and says what they are complete for.
//
// Reading never guesses. Where a file can be read in two ways, the error names
// the file, the row, the cause and the field of [Options] that settles it. A
// program that offers the options under other names calls [SpellOptions].
//
// Nothing gains trust by being copied. Rows are of unknown completeness unless
// their file or the caller says otherwise, a file that this package writes
// carries its manifests, and no option can lift what such a file states.
package lotfile
