package result

// A Reason is the code of a refusal.
type Reason string

// The reasons for which the evidence gate refuses, in the order in which it tries them.
const (
	NotLooked    Reason = "not_looked"     // there is no snapshot of the day
	NotInExtract Reason = "not_in_extract" // the snapshot is complete for other products only
	Incomplete   Reason = "incomplete"     // a market that was not seen might pay more
	DayOpen      Reason = "day_open"       // the snapshot was taken before the day closed
	NoneTraded   Reason = "none_traded"    // the day is complete but for awaited markets, and has no such lot
	TooThin      Reason = "too_thin"       // too few markets have enough lots
	Failed       Reason = "failed"         // something went wrong on the way
)

// A Refusal is the wording of a reason to give no answer.
//
// Each is declared once, as a Refuse variable. Several may share a reason.
type Refusal struct {
	Reason Reason
	Why    Text // ends a headline, so it holds no digit that could pass for a price
	Detail Text // the reason in full, with its figures
	Remedy Text // what would help
}

// With fills in the detail's arguments, as [Text.With] does.
func (r Refusal) With(args ...any) Refusal {
	r.Detail = r.Detail.With(args...)
	return r
}
