package rowfile

import (
	"slices"
	"strconv"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// A Kind says how a column holds its field.
type Kind int

// The kinds of column.
const (
	AsServed Kind = iota // text, with its padding
	Trimmed              // text without padding, because queries group by it
	Numeric

	// Columns that hold no field may also be of these kinds, which are never null.
	Flag     // 0 or 1
	Count    // a whole number
	Calendar // a day, as the days since 1970
)

// A Column holds one of the feed's fields or, with no Field, something derived.
type Column struct {
	Name  lots.Column
	Field feed.Field
	Kind  Kind
}

// slot returns the place of the column's field among [feed.Fields].
func (c Column) slot() int { return slices.Index(feed.Fields(), c.Field) }

// Columns lists the columns that hold the feed's fields.
var Columns = []Column{
	{"settlement_date", feed.Date, AsServed},
	{"awarded_at", feed.AwardedAt, AsServed},
	{lots.LoadedAt, feed.LoadedAt, AsServed},
	{"market_code", feed.MarketCode, AsServed},
	{lots.MarketName, feed.Market, Trimmed},
	{"house_code", feed.HouseCode, AsServed},
	{lots.House, feed.House, AsServed},
	{"class_code", feed.ClassCode, AsServed},
	{"class", feed.Class, AsServed},
	{"product_code", feed.ProductCode, AsServed},
	{lots.Product, feed.Product, Trimmed},
	{"variety_code", feed.VarietyCode, AsServed},
	{lots.Variety, feed.Variety, AsServed},
	{lots.Price, feed.Price, Numeric},
	{lots.Quantity, feed.Quantity, Numeric},
	{lots.UnitSize, feed.UnitSize, Numeric},
	{"unit_code", feed.UnitCode, AsServed},
	{"unit", feed.Unit, AsServed},
	{"packaging_code", feed.PackagingCode, AsServed},
	{"packaging", feed.Packaging, AsServed},
	{"origin_code", feed.OriginCode, AsServed},
	{lots.Origin, feed.Origin, AsServed},
	{lots.Slip, feed.Slip, AsServed},
	{lots.Line, feed.Line, AsServed},
	{"line2", feed.Line2, AsServed},
	{lots.SaleMethod, feed.Method, AsServed},
	{"house_product_code", feed.HouseProductCode, AsServed},
	{"house_product", feed.HouseProduct, AsServed},
	{"house_variety", feed.HouseVariety, AsServed},
	{"grade_code", feed.GradeCode, AsServed},
	{lots.Grade, feed.Grade, AsServed},
	{"size_code", feed.SizeCode, AsServed},
	{"size", feed.Size, AsServed},
	{"shipment", feed.Shipment, AsServed},
	{lots.TotalKg, feed.TotalSize, Numeric},
	{lots.TotalWon, feed.TotalPrice, Numeric},
}

// The columns that hold no single field, besides pack_kg and those of [Copies].
const (
	DateColumn     lots.Column = "date"     // the snapshot's settlement day
	PositionColumn lots.Column = "position" // in served order, from 0
	VerbatimColumn lots.Column = "verbatim"
)

// Layout returns every column of a snapshot's file.
func Layout() []Column {
	return append(slices.Clone(Columns),
		Column{Name: DateColumn, Kind: Calendar}, Column{Name: lots.PackKg, Kind: Numeric},
		Column{Name: lots.Resent, Kind: Flag}, Column{Name: lots.Repeated, Kind: Flag}, Column{Name: lots.Doubled, Kind: Flag},
		Column{Name: PositionColumn, Kind: Count}, Column{Name: VerbatimColumn})
}

// A Cell is a field's value as its column holds it.
type Cell struct {
	Text   string
	Number float64
	Null   bool
	Exact  bool // the cell alone gives back the value; otherwise it goes into verbatim
}

// Cell returns v as the column holds it. A null cell stands for an absent field.
func (c Column) Cell(v *feed.Value) Cell {
	if v == nil || v == feed.Null {
		return Cell{Null: true, Exact: v == nil}
	}
	if c.Kind == Numeric {
		x, ok := v.Float()
		if x == 0 {
			x = 0 // not -0, which a dictionary may not tell apart
		}
		return Cell{Number: x, Null: !ok, Exact: ok && isAsServed(x, v)}
	}
	text := v.Text()
	if c.Kind == Trimmed {
		text = strings.TrimSpace(text)
	}
	return Cell{Text: text, Exact: v.IsString() && len(text) == len(v.Text())}
}

// isAsServed reports whether v is x as the feed writes it. Most numbers are whole, and need no formatting.
func isAsServed(x float64, v *feed.Value) bool {
	if digits, ok := strings.CutSuffix(v.Text(), ".000"); ok && v.IsString() && digits == strconv.FormatInt(int64(x), 10) {
		return true
	}
	return feed.Number(x).Equal(v)
}
