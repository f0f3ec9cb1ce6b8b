// Package refuse declares every refusal once, with its reason, its English and its Korean.
package refuse

import "example.org/assay/internal/lang"

// A Reason is the code of a refusal.
type Reason string

// The reasons for which the evidence gate refuses, in the order in which it tries them.
const (
	ReasonNotLooked      Reason = "not_looked"      // there is no snapshot of the day
	ReasonNotInExtract   Reason = "not_in_extract"  // the snapshot is complete for other products only
	ReasonIncomplete     Reason = "incomplete"      // a market that was not seen might pay more
	ReasonDayOpen        Reason = "day_open"        // the snapshot was taken before the day closed
	ReasonUnknownProduct Reason = "unknown_product" // no lot has the name, and nothing shows that it is a product's
	ReasonNoneTraded     Reason = "none_traded"     // the day is complete but for awaited markets, and the feed shows no such lot
	ReasonNotInFeed      Reason = "not_in_feed"     // the same, but the settled totals show trade
	ReasonTooThin        Reason = "too_thin"        // too few markets have enough lots
	ReasonFailed         Reason = "failed"          // something went wrong on the way
)

// A Refusal is the wording of a reason to give no answer.
// Several refusals may share a reason.
type Refusal struct {
	Reason Reason
	Why    lang.Text // ends a headline, so it holds no digit that could pass for a price
	Detail lang.Text // the reason in full, with its figures
	Remedy lang.Text // what would help
}

// With fills in the detail's arguments, as [lang.Text.With] does.
func (r Refusal) With(args ...any) Refusal {
	r.Detail = r.Detail.With(args...)
	return r
}

func text(english, korean string) lang.Text { return lang.Text{English: english, Korean: korean} }
