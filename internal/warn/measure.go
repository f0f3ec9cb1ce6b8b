package warn

import "example.org/assay/internal/refuse"

// Warnings about the markets of an answer.
var (
	MixChangesTop = Warning{"mix_changes_top",
		"Within the commonest variety and pack (%s, %s), the top is %s.",
		"가장 많이 거래된 품종과 포장(%s, %s)만 비교하면 1위는 %s입니다."}
	UnlikePacks = Warning{"unlike_packs",
		"The dearest and the cheapest market sell unlike packs: %s in %s, and %s in %s.",
		"값이 가장 높은 시장과 낮은 시장은 포장이 크게 다릅니다: %s(%s), %s(%s)."}
	Skewed = Warning{"skewed",
		"The mean is far from the median in: %s.",
		"평균이 중앙값과 크게 다른 시장: %s."}
	ThinMarkets = Warning{"thin_markets",
		"Too few lots to be ranked: %s.",
		"거래가 적어 순위에서 뺀 시장: %s."}
	RowsLeftOut = Warning{"rows_left_out",
		"%[1]s of %[2]s rows were left out as re-sent or unusable.",
		"%[2]s건 가운데 중복 전송되었거나 쓸 수 없는 %[1]s건은 뺐습니다."}
	ManyUnusable = Warning{"many_unusable",
		"%[1]s of %[2]s lots have no price or no weight, and are in no figure. With them the answer could differ.",
		"%[2]s건 가운데 %[1]s건은 가격이나 무게가 없어 계산에서 뺐습니다. 이 거래를 넣으면 결과가 달라질 수 있습니다."}
	NearProducts = Warning{"near_products",
		"Products with similar names were not counted: %s.",
		"이름이 비슷한 다른 품목은 포함하지 않았습니다: %s."}
)

// Warnings of the measurements over many days.
var (
	RowsIncomplete = Warning{string(refuse.ReasonIncomplete),
		"Some snapshots are not complete, or were taken while the day was open. The figures describe the rows held, not the day.",
		"온전한지 알 수 없거나 마감 전에 수집한 자료가 있습니다. 수치는 그날 전체가 아니라 수집된 행에 대한 것입니다."}
	MarketsUnknown = Warning{string(refuse.ReasonIncomplete),
		"%s is not known to be whole, so the markets that traded are not known.",
		"%s의 자료가 온전한지 알 수 없어, 거래가 있었던 시장을 모두 알지는 못합니다."}
	NotServedOrder = Warning{"not_served_order",
		"Only a snapshot of one query for the whole day, in served order, has a first page.",
		"제공된 순서 그대로 하루 전체를 받은 자료가 아닌 날은 뺐습니다."}
	NoWellFilledMarket = Warning{"no_well_filled_market",
		"No market has enough lots and slips to draw from, so the size needed is not known.",
		"표본을 뽑을 만큼 거래가 많은 시장이 없습니다."}
)

// Warnings about prices by period.
var (
	OneLotDistorts = Warning{"one_lot_distorts",
		"One lot distorts the weighted price, turnover or volume in %[1]s of %[2]s cases, and hardly moves the median. The largest, of %[3]s in %[4]s on %[5]s, adds %[6]s won to %[7]s.",
		"%[2]s개 중 %[1]s개 수치에서 거래 한 건이 가중평균, 거래액 또는 물량을 왜곡합니다(중앙값은 거의 영향이 없습니다). 가장 큰 것은 %[5]s %[4]s의 %[3]s 한 건으로, 거래액 %[7]s원에 %[6]s원을 더합니다."}
	VolumeFromLots = Warning{"volume_from_lots",
		"A volume from lots is what the feed shows, and may be less than was sold: the feed leaves out many private-treaty sales. For settled volumes, fetch the feed totals.",
		"경매 자료로 구한 물량은 실제 거래량보다 적을 수 있습니다. 정가·수의 거래는 경매 자료에서 빠지는 일이 많습니다. 정산 물량을 보려면 totals 자료를 수집하세요."}
	TotalsFallShort = Warning{"totals_fall_short",
		"The settled totals hold less than the lots or newer totals do, so volumes are from lots: %s.",
		"정산 자료의 물량이 경매 자료나 더 새로운 정산 자료보다 적어, 물량을 경매 자료로 구했습니다: %s."}
	TradedUnseen = Warning{string(refuse.ReasonNotInFeed),
		"Settled totals show trade that has no lot in the feed, and is in no volume from lots: %s.",
		"정산 자료에는 있지만 경매 자료에 없는 거래는 경매 자료로 구한 물량에 들어 있지 않습니다: %s."}
	Holidays = Warning{"holiday",
		"Most markets were closed on these days, so no change is measured to or from them: %s.",
		"대부분의 시장이 쉰 날은 증감 계산에서 뺐습니다: %s."}
	MarketsOnOneSide = Warning{"markets_on_one_side",
		"A change in volume is not given where much of the trade was in markets that one of the two periods has no row from. They were closed, or are missing from the data. The largest: %s.",
		"비교하는 두 기간 중 한쪽에만 자료가 있는 시장의 비중이 크면 물량 증감을 내지 않습니다. 휴장했거나 자료에서 빠진 시장 가운데 가장 큰 곳: %s."}
	ImpossibleLots = Warning{"impossible_lots",
		"Lots that cannot be sales are left out of volume and turnover, and listed: %[1]d. One is of %[2]s at %[3]s on %[4]s, at %[5]s won a package.",
		"실제 거래일 수 없는 %[1]d건은 물량과 거래액에서 빼고 따로 적었습니다. 예: %[4]s %[3]s의 %[2]s, 포장당 %[5]s원."}
	UnevenDays = Warning{"uneven_days",
		"Some changes in volume compare periods with different numbers of days held.",
		"물량 증감 중 일부는 자료가 있는 날의 수가 서로 다른 기간을 비교한 것입니다."}
	Unweighed = Warning{"unweighed",
		"Some lots state no quantity, so they are in the median and not in the weighted price, turnover or volume.",
		"수량이 없는 거래는 중앙값에만 넣고 가중평균, 거래액, 물량에서는 뺐습니다."}
)

// Warnings about setting lots beside the settled totals.
var (
	TotalsNotWhole = Warning{"totals_not_whole",
		"The totals of %s are not whole. They show what did trade, and never that something did not.",
		"%s의 정산 자료는 온전하지 않습니다. 있었던 거래는 보여 주지만, 거래가 없었다는 근거는 되지 않습니다."}
	NothingToReconcile = Warning{"no_totals",
		"No selected day has both lots and settled totals. Get totals with assay fetch --feed totals, or assay pull settled-2026.",
		"선택한 날 가운데 경매 자료와 정산 자료가 모두 있는 날이 없습니다. assay fetch --feed totals 또는 assay pull settled-2026 명령으로 정산 자료를 받으세요."}
)

// Warnings about comparing two snapshots of one day.
var (
	MeasuredOnce = Warning{"measured_once",
		"%s was measured only once. Fetch or import it again later.",
		"%s의 자료는 한 번만 수집되었습니다. 나중에 다시 수집하거나 가져오세요."}
	NoSharedScope = Warning{"no_shared_scope",
		"%s has no two measurements of the same products. Fetch or import it again later.",
		"%s에는 같은 품목을 두 번 수집한 자료가 없습니다. 나중에 다시 수집하거나 가져오세요."}
	UnlikeFields = Warning{"unlike_fields",
		"Two snapshots do not have the same fields. Their rows were compared on the fields that both have.",
		"두 자료의 항목이 서로 달라, 공통 항목만으로 비교했습니다."}
	RevisionIncomplete = Warning{string(refuse.ReasonIncomplete),
		"A snapshot is not known to be complete. A row that it lacks may only have been missed, and its tops are not compared.",
		"온전한지 알 수 없는 자료가 있습니다. 없는 행은 수집에서 빠진 것일 수 있어, 1위는 비교하지 않았습니다."}
	RevisionDayOpen = Warning{string(refuse.ReasonDayOpen),
		"A snapshot was taken while its day was open, so the change includes the day's own trading.",
		"마감 전에 수집한 자료가 있어, 그날의 정상 거래도 변화에 포함됩니다."}
)
