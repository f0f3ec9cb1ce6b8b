package layout

import (
	"math"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
)

// appendPrice appends a row of prices as reflection would write it, in a third of the time. That is the
// largest part of a long list's. It declines a row with one of the rare fields. A test holds it to every field.
func appendPrice(dst []byte, p *measure.PeriodPrice) (_ []byte, ok bool) {
	if p.Distorted != nil || p.Repeated+p.Unweighed+p.Impossible+p.Doubled != 0 || p.Awaited || p.DistortedBefore {
		return dst, false
	}
	o := &jsonObject{b: dst, before: '{'}
	o.text("period", string(p.Period))
	o.text("product", p.Product)
	o.text("before", string(p.Before))
	o.key("days_missing")
	o.before = '['
	for _, day := range p.DaysMissing {
		o.b, _ = jsontext.AppendQuote(append(append(o.b, o.before), memberLine+"  "...), day)
		o.before = ','
	}
	if o.before = ','; len(p.DaysMissing) == 0 {
		o.b = append(o.b, "[]"...)
	} else {
		o.b = append(o.b, memberLine+"]"...)
	}
	o.count("days", &p.Days)
	o.count("days_compared", &p.DaysCompared)
	o.count("days_before", &p.DaysBefore)
	o.text("group", p.Group)
	o.text("market", p.Market)
	o.text("house", p.House)
	o.text("variety", p.Variety)
	if p.PackKg != 0 {
		o.number("pack_kg", &p.PackKg)
	}
	o.text("origin", p.Origin)
	o.text("grade", p.Grade)
	o.text("method", p.Method)
	o.count("lots", &p.Lots)
	o.count("slips", p.Slips)
	o.number("median", p.Median)
	o.count("rank", p.Rank)
	o.number("weighted", p.Weighted)
	o.number("turnover", p.Turnover)
	o.number("tonnes", p.Tonnes)
	o.text("volume_source", string(p.VolumeSource))
	o.number("volume_share", p.VolumeShare)
	o.number("turnover_share", p.TurnoverShare)
	o.number("distorted", nil)
	o.key("skewed")
	o.b = strconv.AppendBool(o.b, p.Skewed)
	o.flag("tied", p.Tied)
	o.flag("new", p.New)
	o.flag("gone", p.Gone)
	o.number("change", p.Change)
	o.number("volume_change", p.VolumeChange)
	o.count("lots_before", &p.LotsBefore)
	return append(o.b, reports.RowLine+"}"...), true
}

const memberLine = reports.RowLine + "  "

// A jsonObject is a row that is being written. It leaves out empty texts and unset flags.
type jsonObject struct {
	b      []byte
	before byte // the next member
}

func (o *jsonObject) key(name string) {
	o.b = append(append(append(append(o.b, o.before), memberLine+`"`...), name...), `": `...)
	o.before = ','
}

func (o *jsonObject) text(name, s string) {
	if s != "" {
		o.key(name)
		o.b, _ = jsontext.AppendQuote(o.b, s) // it mends bad UTF-8 as it reports it
	}
}

func (o *jsonObject) flag(name string, set bool) {
	if set {
		o.key(name)
		o.b = append(o.b, "true"...)
	}
}

func (o *jsonObject) count(name string, n *int) {
	if o.key(name); n == nil {
		o.b = append(o.b, "null"...)
	} else {
		o.b = strconv.AppendInt(o.b, int64(*n), 10)
	}
}

func (o *jsonObject) number(name string, x *float64) {
	switch o.key(name); {
	case x == nil:
		o.b = append(o.b, "null"...)
	case *x != 0 && *x == float64(int32(*x)):
		o.b = strconv.AppendInt(o.b, int64(*x), 10)
	case math.Abs(*x) >= 1e-6 && math.Abs(*x) < 1e21:
		o.b = strconv.AppendFloat(o.b, *x, 'f', -1, 64)
	default:
		o.b = append(o.b, jsontext.Float(*x).String()...)
	}
}
