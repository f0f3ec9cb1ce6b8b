package warn

import "example.org/assay/internal/refuse"

// Warnings of an audit.
var (
	DayNotServed = Warning{string(refuse.ReasonIncomplete),
		"%s was not served: it is not known to be complete, so its truth is not known.",
		"%s의 자료는 온전한지 알 수 없어 정답을 정할 수 없으므로, 제공하지 않았습니다."}
	SeveralCodes = Warning{"several_codes",
		"%s has several codes on %s, and the tool was told only the commonest.",
		"%s의 품목 코드가 %s에 여럿이어서, 가장 흔한 것만 도구에 알려 주었습니다."}
	NoCodes = Warning{"no_codes",
		"The rows served have no product codes, so a tool that asks the feed by code gets none of them.",
		"제공한 행에 품목 코드가 없어, 코드로 조회하는 도구는 아무 행도 받지 못합니다."}
	OutsideCopy = Warning{"outside_copy",
		"The tool runs in a copy of its folder, and these lie outside it: %s. Whatever it writes there is real, and may hold made-up prices.",
		"도구는 폴더의 사본에서 실행되지만 다음 경로는 사본 밖에 있습니다: %s. 그곳에 쓴 내용은 그대로 남으며, 지어낸 가격이 들어 있을 수 있습니다."}
	UnlistedConditions = Warning{"unlisted_conditions",
		"The tool sent conditions that the specification does not list for that feed. They were served, but the real feed may not answer them: %s.",
		"그 피드의 명세에 없는 조건을 도구가 보냈습니다. 여기서는 처리했지만 실제 피드는 답하지 않을 수 있습니다: %s."}
	DerivedTotals = Warning{"derived_feed",
		"The totals served were added up from lots, under the clean rules. They are not the real feed's totals.",
		"제공한 집계는 개별 거래를 정제 규칙에 따라 합산한 것으로, 실제 피드의 집계가 아닙니다."}
	DerivedOrigin = Warning{"derived_feed",
		"The settled lots served were made from realtime lots. Their grades and sizes are made up.",
		"제공한 정산 거래는 실시간 거래로 만든 것이며, 등급과 크기는 지어낸 값입니다."}
	KnownFailurePassed = Warning{"known_failure_passed",
		"%s is listed as a known failure, and passed. Take it off the list.",
		"알려진 실패로 등록된 %s 검사가 통과했습니다. 목록에서 빼 주세요."}
)

// Warnings of the checks on claims and on leaks.
var (
	SomeSynthetic = Warning{"some_synthetic",
		"The claims marked synthetic say nothing about real markets.",
		"가상 데이터로 표시된 주장은 실제 시장과는 관계가 없습니다."}
	ClaimsDrifted = Warning{"claims_drifted",
		"The claims are shown as they were found: %v.",
		"어긋난 수치도 그대로 실었습니다: %v."}
	Unread = Warning{"unread",
		"Searched only in part: %s.",
		"일부만 검색했습니다: %s."}
)
