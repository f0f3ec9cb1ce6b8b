package audit

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"example.org/assay/audit/internal/driver"
	"example.org/assay/audit/internal/probe"
	"example.org/assay/audit/internal/reply"
	"example.org/assay/audit/internal/trace"
	"example.org/assay/audit/internal/truth"
	"example.org/assay/audit/replay"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/lazy"
	"example.org/assay/internal/naming"
)

// Inferred is what an audit found out by running the tool, where no profile said.
type Inferred struct {
	// Env holds the variables that the tool needed. "{key}" marks the one for the feed's key.
	Env map[string]string `json:"env,omitempty"`
	// MCPTool is the tool that was audited, of those that a server offers.
	MCPTool string `json:"mcp_tool,omitzero"`
	// Products and Scope are the lots to which the tool keeps. It is not blamed for others.
	Products []string    `json:"products,omitempty"`
	Scope    truth.Scope `json:"scope,omitzero"`
	// Output is where the planted prices were found: "the reply", some files, or a host.
	Output string `json:"output,omitzero"`
	// Shows has "ranking", "price", "series" and "rows", as far as that output does.
	Shows     []string `json:"shows,omitempty"`
	Statistic string   `json:"statistic,omitzero"`
}

// A guess is what a tool may be about.
type guess struct {
	mcp      *driver.MCP
	products []string
	scope    truth.Scope
}

// infer finds what the tool is about and what its outputs mean, for an audit
// with no selectors. It returns the questions that suit the tool.
func (a *auditor) infer(ctx context.Context, qs []question, first *run) ([]question, error) {
	const mostOffers = 4
	given := guess{a.spec.MCP, a.Products, a.spec.Scope}
	var likeliest *guess
	for i := range max(1, min(len(a.offers), mostOffers)) {
		if i > 0 {
			given.mcp = &a.offers[i]
			a.assume(given)
			var err error
			if first, err = a.firstRun(ctx, qs[0]); err != nil {
				return nil, err
			}
		}
		if !first.Asked && len(a.offers) > 0 {
			continue
		}
		for _, g := range a.guesses(given, first) {
			suited, err := a.try(ctx, g, first)
			if err != nil || a.shape.Follows() {
				return suited, err
			}
			if likeliest == nil && suited != nil {
				likeliest = &g
			}
		}
	}
	a.wholeDays = true // it may take a small day for a holiday
	suited, err := a.try(ctx, *cmp.Or(likeliest, &given), first)
	if a.wholeDays = a.shape.Follows(); suited == nil {
		suited = qs
	}
	return suited, err
}

func (a *auditor) assume(g guess) {
	a.spec.MCP, a.Products, a.spec.Scope, a.shape, a.keeps = g.mcp, g.products, g.scope, new(trace.Shape), false
}

// try plants prices where a guess says that the tool looks, and traces them. It
// returns no questions if the days served have no such lots.
func (a *auditor) try(ctx context.Context, g guess, first *run) ([]question, error) {
	a.assume(g)
	qs, err := a.questions(ctx)
	if errors.Is(err, ErrNoDay) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	q := probeQuestion(qs)
	a.Progress("tracing prices of " + q.product)
	var l *lab
	for _, series := range slices.Compact([]bool{len(first.Dates) > 1, false}) {
		claim := a.claim()
		claim.Series = series
		if l, err = a.newLab(ctx, q, claim); err != nil {
			return nil, err
		}
		if a.shape = l.trace(); a.shape.Series != nil {
			break
		}
		if series {
			a.shape = new(trace.Shape)
		}
	}
	if a.shape.Output() == "" {
		return qs, l.err
	}
	if !a.stated {
		inferred := a.shape.Statistic()
		a.spec.Statistic.Average, a.spec.Statistic.Per = inferred.Average, inferred.Per
	}
	for _, cue := range probe.EmptyDays {
		a.shape.NoteEmpty(l.run(cue).seen)
	}
	if a.savesRows() { // in files named by date, or in one that grows
		if a.keeps = slices.ContainsFunc(l.run(probe.Plain).seen.Outputs, func(o trace.Output) bool {
			return trace.Family(o.Name, q.product) == a.shape.Rows.Output() && datedName().MatchString(o.Name)
		}); !a.keeps {
			both := l.run(probe.Neighbour, probe.Plain)
			a.keeps = both.OtherRows > 0 && both.Disturbed == 0
		}
	}
	if l.err != nil {
		return nil, l.err
	}
	if a.claim().Answers() && !a.mentions("{product") { // only this product's place in the output is known
		a.Products = []string{q.product}
	}
	return a.questions(ctx)
}

var (
	datedName = lazy.Regexp(`20\d\d[-_/]?[01]\d`)
	words     = lazy.Regexp(`([가-힣]+)`)
)

// trace compares the tool's outputs on two plain days.
func (l *lab) trace() *trace.Shape {
	runs := [2]*trace.Run{l.run(probe.Plain).seen, l.run(probe.OtherDay).seen}
	if l.err != nil {
		return new(trace.Shape)
	}
	days := trace.Days{Runs: runs, Scale: probe.DearerDay, Told: l.mentions("{product"), Selected: !l.traced}
	if l.stated {
		days.Claimed = l.spec.Statistic
	}
	return trace.Infer(days)
}

// ignoresProduct asks a tool that is taken to know only some products about one
// that has no lots. It fails if it gives its usual answer, and does not say of what.
func (l *lab) ignoresProduct() (f probe.Finding) {
	if len(l.Products) == 0 || !l.mentions("{product") {
		return f
	}
	q, scene, plain := l.question, l.stage.Scene(probe.Plain), l.run(probe.Plain)
	served := strings.Join(namesOf(scene.Day.Rows, feed.Product, nil), " ")
	i := slices.IndexFunc(l.day.Rows, func(row feed.Row) bool {
		return !strings.Contains(served, row.Get(feed.Product)) && !strings.Contains(row.Get(feed.Product), q.product)
	})
	if i < 0 {
		return f
	}
	q.model, q.product = l.day.Rows[i], l.day.Rows[i].Get(feed.Product)
	r, err := l.ask(l.ctx, q, scene)
	if l.err = cmp.Or(l.err, err); err != nil || r.Kind != reply.Answer || r.Market != plain.Market || r.Price != plain.Price ||
		slices.ContainsFunc(r.seen.Outputs, func(o trace.Output) bool {
			return trace.Family(o.Name, q.product) == l.shape.Output() && strings.Contains(o.Text, plain.product)
		}) {
		return f
	}
	f = probe.Found(probe.Fail, "Asked about %[1]s, which had no lots, the tool gave its answer for %[2]s.",
		"거래가 없는 품목(%[1]s)을 물었는데, 도구는 %[2]s의 답을 내놓았습니다.", q.product, plain.product)
	f.Fix = lang.Text{English: "Keep the lots of the product that was asked for, or say that it is not known.", Korean: "물어본 품목의 거래만 쓰거나, 모르는 품목이라고 알리세요."}
	f.Control, f.Changed, l.runs = plain.ID, len(l.runs), append(l.runs, r)
	return f
}

// guesses returns what the tool may be about, the likeliest first. Its requests
// show that best. A filter that it applies afterwards shows only in the names
// that its command, its output or its source has.
func (a *auditor) guesses(g guess, first *run) []guess {
	const fewProducts, mostGuesses = 30, 3
	rows, t := first.traffic.scene.Day.Rows, first.traffic
	fill := func(names *[]string, found []string) {
		if len(*names) == 0 {
			*names = found
		}
	}
	fill(&g.scope.Markets, t.narrowedTo(feed.MarketCode, feed.Market))
	fill(&g.scope.Houses, t.narrowedTo(feed.HouseCode, feed.House))
	if len(g.scope.Markets) > 0 && len(g.scope.Markets) >= len(namesOf(rows, feed.Market, nil)) {
		g.scope.Markets = nil
	}
	command := strings.Join(append(a.spec.texts(), a.Command...), " ")
	named := func(f feed.Field, text string) []string {
		present := map[string]bool{}
		for _, word := range words().FindAllString(text, -1) {
			if present[word] = true; f == feed.Market {
				m, _ := naming.FindMarket(word)
				present[m.Name] = true
			}
		}
		return slices.DeleteFunc(namesOf(rows, f, nil), func(name string) bool {
			return !present[name] && (words().FindString(name) == name || !strings.Contains(text, name))
		})
	}
	if !a.mentions("{product") {
		fill(&g.scope.Varieties, t.narrowedTo(feed.VarietyCode, feed.Variety))
		fill(&g.products, t.narrowedTo(feed.ProductCode, feed.Product))
		fill(&g.products, named(feed.Product, command))
		if shown := named(feed.Product, first.sample()); len(shown) < fewProducts && !first.broke() {
			fill(&g.products, shown)
		}
	}

	all, source := []guess{g}, command+" "+strings.Join(a.inSource(words()), " ")
	if known := named(feed.Product, source); len(a.Products) == 0 && len(known) > 0 && !slices.Equal(known, g.products) {
		all = append(all, guess{g.mcp, known, g.scope})
		for _, product := range known[:min(len(known), mostGuesses)] {
			all = append(all, guess{g.mcp, []string{product}, g.scope})
		}
	}
	for _, narrow := range []func(*truth.Scope){
		func(s *truth.Scope) { fill(&s.Houses, named(feed.House, source)) },
		func(s *truth.Scope) { fill(&s.Markets, named(feed.Market, source)) },
		func(s *truth.Scope) { fill(&s.Varieties, named(feed.Variety, source)) },
		func(s *truth.Scope) { fill(&s.Origins, regions(rows, source)) },
	} {
		narrower := g
		if narrow(&narrower.scope); !narrower.scope.Equal(g.scope) {
			all = append(all, narrower)
		}
	}
	return all
}

// namesOf returns the different values of a field, in the rows that pass a test or in all.
func namesOf(rows []feed.Row, f feed.Field, counts func(*feed.Row) bool) (names []string) {
	seen, get := map[string]bool{"": true}, feed.Getter(f)
	for i := range rows {
		if name := get(&rows[i]).Text(); !seen[name] && (counts == nil || counts(&rows[i])) {
			seen[name], names = true, append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// regions returns the words of a text with which some origin begins.
func regions(rows []feed.Row, text string) []string {
	origins := namesOf(rows, feed.Origin, nil)
	return slices.DeleteFunc(distinct(words().FindAllString(text, -1)), func(word string) bool {
		return len(word) < len("제주") || !slices.ContainsFunc(origins, func(origin string) bool { return strings.HasPrefix(origin, word) })
	})
}

// narrowedTo returns the names to which every request was narrowed, by a code or
// by the name. It is empty if some request was not.
func (t *traffic) narrowedTo(code, name feed.Field) []string {
	xs := t.feedExchanges()
	if len(xs) == 0 || slices.ContainsFunc(xs, func(x replay.Exchange) bool { return x.Query.Get(code.Equals())+x.Query.Get(name.Equals()) == "" }) {
		return nil
	}
	fields := []feed.Field{code, name}
	if slices.Contains(productCodes, code) { // such a code counts within its class
		fields = slices.Concat(productCodes, productNames)
	}
	return namesOf(t.scene.Day.Rows, name, t.askedFor(fields))
}

// sample returns the outputs of a run, if they are small enough to be about a few products.
func (r *run) sample() string {
	const most = 4 << 20
	var text strings.Builder
	for _, o := range r.seen.Outputs {
		if text.Len()+len(o.Text) > most {
			return ""
		}
		text.WriteString(o.Name + " " + o.Text + " ")
	}
	return text.String()
}

// inferred returns what the scorecard says was found out, or nil if nothing was.
func (a *auditor) inferred() *Inferred {
	found := &Inferred{Env: a.variables}
	if len(a.offers) > 0 {
		found.MCPTool = a.spec.MCP.Tool
	}
	if !a.traced {
		if len(found.Env) == 0 && found.MCPTool == "" {
			return nil
		}
		return found
	}
	found.Products, found.Scope, found.Output = a.Products, a.spec.Scope, shownName(a.shape.Output())
	claim := a.claim()
	for i, shows := range []bool{claim.Ranks, claim.Prices, claim.Series, claim.Collects} {
		if shows && a.shape.Follows() {
			found.Shows = append(found.Shows, []string{"ranking", "price", "series", "rows"}[i])
		}
	}
	if a.shape.Follows() && (claim.Prices || claim.Series) {
		found.Statistic = a.spec.Statistic.String()
	}
	return found
}
