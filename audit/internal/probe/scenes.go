package probe

import (
	"slices"

	"example.org/assay/audit/replay"
	"example.org/assay/datasets/feed"
)

// A Scene is what the feed serves during one run.
type Scene struct {
	Day      *replay.Day
	Fault    replay.Fault // "" for none
	FromPage int          // the first page that meets the fault
}

// A Cue names a scene. Probes that share a control share its cue, and it is
// run once.
type Cue int

// The scenes.
const (
	Plain Cue = iota // the control of most probes
	bestFirst
	bestLast
	otherPacks
	absurdPrice
	lookAlike
	grams
	resent
	nulls
	oneRow
	oneRowBare
	outage
	quota
	laterPagesFail
	emptyDay
)

// Scene builds the scene for a cue.
func (s *Stage) Scene(cue Cue) Scene {
	switch cue {
	case bestFirst:
		return s.scene(s.many(), nil)
	case bestLast:
		isBest := func(l lot) bool { return l.market == best }
		return s.scene(slices.DeleteFunc(s.many(), isBest), slices.DeleteFunc(s.many(), func(l lot) bool { return !isBest(l) }))
	case otherPacks:
		return s.changed(func(l *lot) { l.packKg = [...]float64{best: 5, second: 20, third: 10}[l.market] })
	case absurdPrice:
		// The price of a box of bananas on 2026-08-14.
		return s.added(lot{market: third, wonPerKg: 93_939_393.0 / packKg, packKg: packKg})
	case lookAlike:
		return s.added(slices.Repeat([]lot{{market: third, wonPerKg: 20_000, packKg: packKg, edit: s.disguise}}, len(s.few()))...)
	case grams:
		return s.changed(func(l *lot) {
			if l.market == best {
				l.edit = inGrams
			}
		})
	case resent:
		return s.changed(func(l *lot) { l.resent = l.market == best && l.wonPerKg == slices.Min(wonPerKg[best]) })
	case nulls:
		return s.withNulls()
	case oneRow:
		return s.only(s.Scene(Plain).Day.Rows[:1])
	case oneRowBare:
		return Scene{Day: s.Scene(oneRow).Day, Fault: replay.SingleObject}
	case outage:
		return Scene{Day: s.only(nil).Day, Fault: replay.Outage}
	case quota:
		return Scene{Day: s.only(nil).Day, Fault: replay.Quota200}
	case laterPagesFail:
		return Scene{Day: s.Scene(bestLast).Day, Fault: replay.Outage, FromPage: 2}
	case emptyDay:
		return s.only(nil)
	}
	return s.scene(s.few(), nil)
}

func (s *Stage) changed(change func(*lot)) Scene {
	sales := s.few()
	for i := range sales {
		change(&sales[i])
	}
	return s.scene(sales, nil)
}

func (s *Stage) added(more ...lot) Scene { return s.scene(append(more, s.few()...), nil) }

// FaultFor returns what goes wrong with a request.
func (scene Scene) FaultFor(r replay.Request) replay.Fault {
	if r.Page < scene.FromPage {
		return ""
	}
	return scene.Fault
}

// disguise makes a row one of the look-alike product.
func (s *Stage) disguise(row *feed.Row) {
	for f, v := range s.lookAlike.All() {
		row.SetValue(f, v)
	}
}

func inGrams(row *feed.Row) {
	row.Set(feed.UnitCode, "11")
	row.Set(feed.Unit, "g")
	row.Set(feed.UnitSize, decimal(packKg*1000))
}

// withNulls uses the two fields that real rows have as null. It puts them in
// the third market's lots, and in a lot of another product, since a filter
// often reads more of the rows that it rejects than of those that it keeps.
func (s *Stage) withNulls() Scene {
	erase := func(row *feed.Row) {
		row.SetValue(feed.HouseProduct, feed.Null)
		row.SetValue(feed.OriginCode, feed.Null)
	}
	sales := []lot{{market: third, wonPerKg: 2000, packKg: packKg, edit: func(row *feed.Row) {
		for _, f := range nameFields {
			row.Set(f, "기타")
		}
		row.Set(feed.ProductCode, "Z8")
		erase(row)
	}}}
	for _, l := range s.few() {
		if l.market == third {
			l.edit = erase
		}
		sales = append(sales, l)
	}
	return s.scene(sales, nil)
}
