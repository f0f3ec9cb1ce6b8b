package feed

import "slices"

// A Field is a field of a [Row], under the name that the feed gives it.
type Field string

// The fields of the feeds.
const (
	Line             Field = "auctn_seq"  // the lot's line on its slip
	Line2            Field = "auctn_seq2" // origin only
	HouseCode        Field = "corp_cd"
	HouseProductCode Field = "corp_gds_cd"      // the house's own, unreliable
	HouseProduct     Field = "corp_gds_item_nm" // the house's own, unreliable
	HouseVariety     Field = "corp_gds_vrty_nm" // the house's own, unreliable
	House            Field = "corp_nm"          // the auction house
	ClassCode        Field = "gds_lclsf_cd"
	Class            Field = "gds_lclsf_nm"
	ProductCode      Field = "gds_mclsf_cd" // unique only within a class
	Product          Field = "gds_mclsf_nm"
	VarietyCode      Field = "gds_sclsf_cd"
	Variety          Field = "gds_sclsf_nm"
	GradeCode        Field = "grd_cd"   // origin only
	Grade            Field = "grd_nm"   // origin only
	LoadedAt         Field = "mdfcn_dt" // absent in 2025
	PackagingCode    Field = "pkg_cd"
	Packaging        Field = "pkg_nm"
	OriginCode       Field = "plor_cd"
	Origin           Field = "plor_nm" // free text, often padded
	Quantity         Field = "qty"     // packages
	AwardedAt        Field = "scsbd_dt"
	Price            Field = "scsbd_prc" // won per package
	Slip             Field = "spm_no"
	Shipment         Field = "spmt_se"       // origin only
	SizeCode         Field = "sz_cd"         // origin only
	Size             Field = "sz_nm"         // origin only
	TotalPrice       Field = "totprc"        // origin and totals, in won
	Date             Field = "trd_clcln_ymd" // the settlement date
	Method           Field = "trd_se"        // auction or private treaty
	UnitCode         Field = "unit_cd"
	Unit             Field = "unit_nm"
	UnitSize         Field = "unit_qty"     // content of a package
	TotalSize        Field = "unit_tot_qty" // origin and totals; in kg in totals
	MarketCode       Field = "whsl_mrkt_cd"
	Market           Field = "whsl_mrkt_nm"
)

// The prices of a row of totals, in won per package. No measurement reads them,
// so they are not among [Fields], and a snapshot keeps them verbatim.
const (
	MeanPrice Field = "avgprc"
	LowPrice  Field = "lwprc"
	HighPrice Field = "hgprc"
)

// known lists the fields in the order of their names, which is the order in
// which the feed writes them.
var known = [...]Field{
	Line, Line2, HouseCode, HouseProductCode, HouseProduct, HouseVariety, House, ClassCode, Class,
	ProductCode, Product, VarietyCode, Variety, GradeCode, Grade, LoadedAt, PackagingCode, Packaging,
	OriginCode, Origin, Quantity, AwardedAt, Price, Slip, Shipment, SizeCode, Size,
	TotalPrice, Date, Method, UnitCode, Unit, UnitSize, TotalSize, MarketCode, Market,
}

// Fields returns the fields that this release knows, in the order of their names.
func Fields() []Field { return slices.Clone(known[:]) }

// slots holds each known field's index, and keys its name as JSON writes it, with the colon.
var slots, keys = func() (slots map[Field]int, keys [len(known)]string) {
	slots = map[Field]int{}
	for i, f := range known {
		slots[f], keys[i] = i, `"`+string(f)+`":`
	}
	return slots, keys
}()

// A paddedKey is a key at a fixed size, which is copied without a call.
type paddedKey [24]byte

var paddedKeys = func() (padded [len(known)]paddedKey) {
	for i, key := range keys {
		copy(padded[i][:len(key)], key)
	}
	return padded
}()
