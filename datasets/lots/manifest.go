package lots

import (
	"slices"
	"time"
)

// Completeness says how well a snapshot is known to fill its scope.
type Completeness string

// The degrees of completeness.
const (
	Counted  Completeness = "counted"  // the rows match the feed's own total
	Declared Completeness = "declared" // whoever imported the rows says so
	Partial  Completeness = "partial"  // known to be short
	Unknown  Completeness = "unknown"
)

// Complete reports whether c is [Counted] or [Declared].
func (c Completeness) Complete() bool { return c == Counted || c == Declared }

// A Manifest says what a set of rows is: what a feed said about one settlement
// day at one moment, and how far that can be trusted. It travels with every
// copy of the rows, so that nothing gains trust by being copied.
type Manifest struct {
	Feed       Feed      `json:"feed"`
	Date       Date      `json:"date"`
	MeasuredAt time.Time `json:"measured_at"`
	// TimeAssumed is set when nobody said when the rows were measured.
	// MeasuredAt is then the time of the import, which is only an upper bound.
	TimeAssumed bool `json:"time_assumed,omitzero"`

	// Products is the scope. When it is empty the scope is the whole day.
	Products     []string     `json:"products,omitempty"`
	Completeness Completeness `json:"completeness"`
	Synthetic    bool         `json:"synthetic,omitzero"`
	// Announced is the total that the feed gave for the query behind the rows,
	// and DayTotal the size of the whole day. Either is zero when not known.
	Announced int `json:"announced,omitzero"`
	DayTotal  int `json:"day_total,omitzero"`
	// ServedOrder is set when the rows are one query's, from its first row on
	// and in the order served, so that "the first page" has a meaning.
	ServedOrder bool `json:"served_order,omitzero"`
	// Awaited are the markets and auction houses that trade on most days, and had
	// no row when these were fetched. They may be late, or may have been closed.
	Awaited []Venue `json:"awaited,omitempty"`
	// RowsLost and Unseen are what other snapshots of the day showed these rows to
	// lack. A store works them out, and a copy keeps them, because it may be read
	// where those snapshots are not held. RowsLost is a floor, and is zero if an
	// ordinary revision explains the difference.
	RowsLost int      `json:"rows_lost,omitzero"`
	Unseen   []Unseen `json:"unseen,omitempty"`
	// Unchecked is set on a copy whose origin could not be compared with all the
	// rows of its day, or had too much Unseen to list.
	Unchecked bool `json:"unchecked,omitzero"`
	// Accepted is what the rows' owner has agreed to.
	Accepted Acceptance `json:"accepted,omitzero"`

	Route  Route    `json:"route,omitzero"`
	Source []string `json:"source,omitempty"` // addresses or file names
	Credit string   `json:"credit,omitzero"`
	Note   string   `json:"note,omitzero"` // for people, such as why the rows are partial
	// Dataset names the dataset that the rows belong to, and Edition tells
	// apart two definitions of that name.
	Dataset string `json:"dataset,omitzero"`
	Edition string `json:"edition,omitzero"`
	// CameAs are the datasets that the rows belonged to where Dataset was published,
	// if it has the whole of them. Without Dataset it means nothing.
	CameAs []Membership `json:"came_as,omitempty"`
	// Parent is the digest of the snapshot that the rows were cut from.
	Parent string `json:"parent,omitzero"`
	// StandsFor is set on a copy that has every row of a snapshot, without the
	// other columns of the file that it was imported from.
	StandsFor StandIn `json:"stands_for,omitzero"`
}

// A Membership is an edition of a dataset.
type Membership struct {
	Dataset string `json:"dataset"`
	Edition string `json:"edition,omitzero"`
}

// A StandIn is two digests. It speaks only of the rows that have the second.
type StandIn struct {
	Original string `json:"original"`
	Copy     string `json:"copy"`
}

// Unseen is lots of a product in a market that another snapshot of the day has
// more than this one.
type Unseen struct {
	Product string `json:"product"`
	Market  string `json:"market"`
	Lots    int    `json:"lots"`
	Of      int    `json:"of"` // that the other has
}

// An Acceptance is what an owner has said is right, though it looks wrong.
type Acceptance struct {
	Loss    bool   `json:"loss,omitzero"`    // the rows need not have all that earlier ones had
	Absence bool   `json:"absence,omitzero"` // the awaited markets were closed
	Holiday bool   `json:"holiday,omitzero"` // nothing traded on this working day
	Flaw    string `json:"flaw,omitzero"`    // what is wrong with a few of the rows
}

// A Route is how rows came into a store. It has no part in whether they answer.
type Route string

// The routes.
const (
	Fetched  Route = "fetched"  // from the feed
	Replayed Route = "replayed" // fetched from a replay
	Imported Route = "imported" // from a file or a dataset, or given by a program
	Rebuilt  Route = "rebuilt"  // from a file of rows that had lost its manifest
)

// WholeDay reports whether the scope is every product of the day.
func (m Manifest) WholeDay() bool { return len(m.Products) == 0 }

// CompleteFor reports whether the rows hold every lot of the product.
func (m Manifest) CompleteFor(product string) bool {
	return m.Completeness.Complete() && (m.WholeDay() || slices.Contains(m.Products, product))
}

// Closed reports whether the day had closed when the rows were measured.
func (m Manifest) Closed() bool { return !m.MeasuredAt.Before(m.Feed.Closes(m.Date)) }

// Revisable reports whether rows could still arrive after the measurement.
func (m Manifest) Revisable() bool {
	return m.MeasuredAt.Before(m.Date.AddDays(RevisionDays + 1).Time())
}
