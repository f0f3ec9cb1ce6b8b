// Package stats names the types that packages measure and evidence take and give.
// docs/methods.md defines their terms.
package stats

import "example.org/assay/internal/stats"

// A Pair is one product's lots on one settlement day. It has a Date, a Product,
// its number of Rows, and its Markets. Its methods include:
//
//	Lots() int                     the rows that have a won/kg
//	Ranking(by Statistic) []Market the markets with enough lots, dearest first
//	Top(by Statistic) []string     the dearest; more than one if they tie
//	Narrow(n Narrowing) Pair       the part that n picks
type Pair = stats.Pair

// A Market is one market's part of a pair: its Name, its number of Lots, their
// Median and Mean in won/kg, and MeanPackage in won per package.
type Market = stats.Market

// A Statistic is a price by which markets can be ranked.
type Statistic = stats.Statistic

// The statistics, from the most to the least easily misled.
const (
	ByMeanPackage = stats.ByMeanPackage
	ByMean        = stats.ByMean
	ByMedian      = stats.ByMedian
)

// A Method holds the Rules, and the MinLots that a market and the MinMarkets that
// a pair needs. A field left at zero has its default.
type Method = stats.Method

// A Narrowing picks lots by Variety, PackKg, Origin, Grade and Markets. A field
// left at zero picks everything.
type Narrowing = stats.Narrowing

// Flips says how often the top market depends on the statistic. Unit, Outlier and
// Combined each have K flips in N pairs.
type Flips = stats.Flips

// A Lead says whether the top market's lead could be chance.
type Lead = stats.Lead

// The leads.
const (
	Clear    = stats.Clear
	Unclear  = stats.Unclear
	Untested = stats.Untested
)
