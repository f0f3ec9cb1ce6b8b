package warn

// Warnings about the gaps between markets.
var (
	NoGaps = Warning{"no_gaps",
		"No two markets sold the same goods on %d of these days, so no gap can be given.",
		"같은 상품을 함께 거래한 날이 %d일 이상인 두 시장이 없어, 가격 차이를 구할 수 없습니다."}
	GapsNotHeld = Warning{"gaps_not_held",
		"Clear gaps have often not held over the next five days, so do not rely on those of: %s.",
		"뚜렷했던 가격 차이가 다음 5거래일에 유지되지 않은 적이 많아, 믿기 어려운 품목: %s."}
	FewGapsTested = Warning{"no_track_record",
		"Too few clear gaps could be tested to tell whether they hold, for: %s.",
		"검증할 수 있었던 뚜렷한 가격 차이가 너무 적어, 유지되는지 알 수 없는 품목: %s."}
	NoTrackRecord = Warning{"no_track_record",
		"It is not known whether gaps hold. A track record takes %d measurable days, and there are too few of: %s.",
		"가격 차이가 유지되는지 검증하려면 비교할 수 있는 날이 %d일 필요합니다. 날이 부족한 품목: %s."}
	GapsUngraded = Warning{"ungraded",
		"Lots with no grade were matched, so a gap may be a difference in quality that the data does not show.",
		"등급이 없는 거래끼리 비교했으므로, 가격 차이는 자료에 드러나지 않는 품질 차이일 수 있습니다."}
	NoVariety = Warning{"no_variety",
		"Some lots name no variety (%d), and were matched as if they were all of one.",
		"품종이 적혀 있지 않은 거래 %d건은 모두 같은 품종으로 보고 비교했습니다."}
)
