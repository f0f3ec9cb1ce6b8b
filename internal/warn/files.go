package warn

import "example.org/assay/internal/refuse"

// Warnings about an export or an extract.
var (
	ProductNotFound = Warning{"product_not_found",
		"The snapshots hold no lot of %s%s",
		"자료에 거래가 없는 품목입니다: %s%s"}
	NotInExtract = Warning{string(refuse.ReasonNotInExtract),
		"No snapshot of %s covers %s. That is not a day without trades.",
		"%s의 자료는 %s 품목을 수집하지 않았습니다. 거래가 없었다는 뜻은 아닙니다."}
	CopyIncomplete = Warning{string(refuse.ReasonIncomplete),
		"The completeness of %s is %s, and the copy says so: no market can be ranked from it.",
		"%s의 자료는 %s 상태이며 사본에도 그렇게 적힙니다. 이 자료로는 시장의 순위를 매길 수 없습니다."}
	EmptyDay = Warning{"empty_day",
		"%s has no such lot, and a table cannot show that it was looked at; an extract can.",
		"%s에는 해당 거래가 없습니다. 그날을 수집했다는 사실은 표에는 남지 않고 발췌본에만 남습니다."}
	OtherColumnsLeftOut = Warning{"other_columns_left_out",
		"These columns of an imported file are not the feed's and may be private, so they were left out: %s. To keep them, give --other-columns.",
		"가져온 파일의 다음 열은 경매 자료의 항목이 아니고 개인정보일 수 있어 뺐습니다: %s. 포함하려면 --other-columns를 지정하세요."}
	NoCredit = Warning{"no_credit",
		"Some snapshots do not say whose data they are. Name the source with --credit, and publish only what you may share.",
		"출처가 적혀 있지 않은 자료가 있습니다. --credit으로 출처를 밝히고, 공유해도 되는 자료만 공개하세요."}
	Credit = Warning{"credit",
		"When you share these lots, credit: %s",
		"이 거래 내역을 공유할 때에는 출처를 밝혀 주세요: %s"}
)
