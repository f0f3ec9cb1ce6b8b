package audit

import (
	"slices"

	"example.org/assay/internal/lang"
)

// A harm is what a tool's users suffer from the failure of some checks.
type harm struct {
	checks []string
	cost   lang.Text
}

// harms are in order, from the worst.
var harms = []harm{
	{[]string{noDateCheck}, lang.Text{
		English: "The feed requires the date and has no rows without it, so users get no prices.",
		Korean:  "피드는 날짜가 있어야 행을 주므로, 사용자는 시세를 받지 못합니다."}},
	{[]string{"key-leak"}, lang.Text{
		English: "Whoever sees that can take the key and spend its quota.",
		Korean:  "그것을 보는 사람은 누구나 키를 가져가 한도를 써 버릴 수 있습니다."}},
	{[]string{controlCheck, "other-products", "series"}, lang.Text{
		English: "Users get wrong figures on an ordinary day.",
		Korean:  "평범한 날에도 사용자가 틀린 수치를 봅니다."}},
	{[]string{collisionsCheck, archiveCheck, "equal-lots", "other-days", "rerun"}, lang.Text{
		English: "What is stored is not what traded, and nothing says so.",
		Korean:  "저장된 자료가 실제 거래와 다른데, 아무 표시도 남지 않습니다."}},
	{[]string{"fixed-date", "utc-date"}, lang.Text{
		English: "Users take another day's prices for the day that they want.",
		Korean:  "사용자가 다른 날의 시세를 원하는 날의 것으로 알게 됩니다."}},
	{[]string{coverageCheck, "beyond-first-page", "failed-page"}, lang.Text{
		English: "Users take part of the day for all of it, and may miss the market that pays most.",
		Korean:  "사용자가 하루의 일부를 전부로 알게 되고, 가장 비싼 시장을 놓칠 수 있습니다."}},
	{[]string{"pack-sizes", "fractional-packs", "gram-units", "look-alike", "house-names", "award-date", "resent-lots", "absurd-price", agreementCheck}, lang.Text{
		English: "Real days have such lots, so users can be shown a wrong price or a wrong market.",
		Korean:  "실제 자료에도 그런 거래가 있어, 사용자가 틀린 가격이나 시장을 볼 수 있습니다."}},
	{[]string{"outage", "quota-error", "error-reply", "timeout", "failed-day", "unreported-faults"}, lang.Text{
		English: "When the feed fails, users are not told so, and may take the failure for a fact about the market.",
		Korean:  "피드가 실패해도 사용자는 그 사실을 모르고, 시장 상황이 그런 줄로 알 수 있습니다."}},
	{[]string{"empty-day"}, lang.Text{
		English: "On Sundays and holidays users do not learn that nothing traded.",
		Korean:  "일요일이나 휴장일에 사용자가 거래가 없었다는 것을 알 수 없습니다."}},
	{[]string{"outage-after-good", "half-after-good", "good-after-half"}, lang.Text{
		English: "One bad run leaves the day short for good, since the feed keeps only about a month.",
		Korean:  "피드는 한 달쯤만 보관하므로, 한 번의 잘못된 실행으로 그날 자료가 영영 모자라게 됩니다."}},
	{[]string{"retry-storm"}, lang.Text{
		English: "Such retries use up the key's calls, and can get it locked.",
		Korean:  "그런 재시도는 키의 호출 한도를 써 버리고, 키를 잠기게 할 수 있습니다."}},
	{[]string{"null-fields", "single-row", "success-code", "key-encoding"}, lang.Text{
		English: "Users lose an answer that the feed could have given them.",
		Korean:  "피드가 줄 수 있었던 답을 사용자가 받지 못합니다."}},
}

// severity returns a check's place among all that harms names, and the cost of its failure.
func severity(check string) (place int, cost lang.Text) {
	for _, h := range harms {
		if i := slices.Index(h.checks, check); i >= 0 {
			return place + i, h.cost
		}
		place += len(h.checks)
	}
	return place, lang.Text{}
}

// Failures returns the checks that failed, the worst first and the known ones last.
func (s Scorecard) Failures() []Check {
	failed := slices.DeleteFunc(slices.Clone(s.Checks), func(c Check) bool { return c.Status != Fail })
	slices.SortStableFunc(failed, func(a, b Check) int {
		if known := min(len(a.Known), 1) - min(len(b.Known), 1); known != 0 {
			return known
		}
		first, _ := severity(a.Name)
		second, _ := severity(b.Name)
		return first - second
	})
	return failed
}
