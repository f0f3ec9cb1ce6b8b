package warn

// Warnings about the snapshots that a result rests on.
var (
	Synthetic = Warning{"synthetic",
		"The data is synthetic. It says nothing about real markets.",
		"가상 데이터입니다. 실제 시장과는 관계가 없습니다."}
	DeclaredComplete = Warning{"declared_complete",
		"The data is declared complete by whoever imported it; it was not counted against the feed's total.",
		"자료가 온전하다는 것은 가져온 사람의 말에 따른 것이며, 원자료의 전체 건수와 대조하지는 않았습니다."}
	MayBeRevised = Warning{"may_be_revised",
		"Measured within a week of trading: late rows may still change the top.",
		"거래 후 일주일이 지나기 전에 수집한 자료입니다. 늦게 들어오는 거래로 1위가 바뀔 수 있습니다."}
	TimeAssumed = Warning{"time_assumed",
		"When the data was measured is not known; the time shown is that of its import.",
		"자료를 수집한 시각을 알 수 없어, 가져온 시각을 대신 표시했습니다."}
	StandIn = Warning{"stand_in",
		"It is a copy without some columns, and only its maker vouches that it has the original's lots.",
		"일부 열을 뺀 사본이며, 원본과 거래가 같다는 것은 사본을 만든 사람의 말에 따른 것입니다."}
	UnitAssumed = Warning{"unit_assumed",
		"The source names no unit, so package sizes are read as kg.",
		"자료에 단위가 없어 포장 크기를 kg으로 읽었습니다."}
	NewerIncomplete = Warning{"newer_incomplete",
		"A newer snapshot of %s was not used, because it is not complete.",
		"%s의 더 새로운 자료가 있지만 온전하지 않아 쓰지 않았습니다."}
	NewerSetAside = Warning{"newer_incomplete",
		"A newer snapshot of %[1]s was not used, because it lacks at least %[2]s rows of an earlier one. See them with assay diff %[1]s.",
		"%[1]s의 더 새로운 자료가 있지만, 이전 자료에 있던 행이 %[2]s행 이상 없어 쓰지 않았습니다. assay diff %[1]s 명령으로 확인하세요."}
	RowsLost = Warning{"rows_lost",
		"The snapshot of %[1]s lacks at least %[2]s rows that an earlier one had, so lots may be missing. See them with assay diff %[1]s.",
		"%[1]s 자료에는 이전 자료에 있던 행이 %[2]s행 이상 없어, 빠진 거래가 있을 수 있습니다. assay diff %[1]s 명령으로 확인하세요."}
	Awaited = Warning{"awaited",
		"Still awaited for %s: %s. They trade on most days, and may be late or may have been closed.",
		"%s 자료가 아직 들어오지 않은 곳: %s. 평소 거래가 있는 곳으로, 자료가 늦거나 휴장했을 수 있습니다."}
	OrphanedRows = Warning{"orphaned_rows",
		"The store has orphaned rows of %s: their manifest is lost, so they were not used, and they may be the newest. Verify the store.",
		"%s 자료 가운데 매니페스트가 없어져 쓰지 못한 것이 있으며, 그것이 가장 새로운 자료일 수 있습니다. 저장소를 점검하세요."}
	Unchecked = Warning{"unchecked",
		"The snapshot of %s could not be compared with all the rows of its day, so it may lack some. Verify the store. If it is a copy and is right, import it again with --accept.",
		"%s 자료를 같은 날의 다른 자료와 모두 대조하지 못해, 빠진 거래가 있을 수 있습니다. 저장소를 점검하고, 맞는 사본이라면 --accept를 주어 다시 가져오세요."}
	LotsUnseen = Warning{"lots_unseen",
		"Another snapshot of %[1]s has more lots than the one used, of: %[2]s. See them with assay diff %[1]s, and get the day again: with --accept if it is right without them.",
		"%[1]s의 다른 자료에는 사용한 자료보다 거래가 더 많습니다: %[2]s. assay diff %[1]s 명령으로 확인한 뒤 다시 수집하고, 없는 것이 맞다면 --accept를 주세요."}
	Copies = Warning{"copies",
		"On %s nearly every row has a twin at: %s. They may be copies, so no volume is given that includes them.",
		"%s 자료에서 거의 모든 행이 똑같이 되풀이되는 곳: %s. 중복 전송일 수 있어, 이곳이 포함된 물량은 내지 않습니다."}
	RepeatedRows = Warning{"repeated_rows",
		"%s rows are identical to others, and nothing says whether they are copies. They count in prices, and not toward the lots that a market needs.",
		"%s행은 다른 행과 똑같아 중복인지 알 수 없습니다. 가격 계산에는 넣고, 시장별 최소 거래 건수에는 세지 않았습니다."}
	OldData = Warning{"old_data",
		"The data is old: its latest usable day, %s, was %d days ago. Prices may have changed since.",
		"자료가 오래되었습니다. 쓸 수 있는 가장 최근 날짜(%s)가 %d일 전이어서, 지금 시세와 다를 수 있습니다."}
)

// Warnings about what a selection of days and products leaves out.
var (
	SyntheticLeftOut = Warning{"synthetic_left_out",
		"%d synthetic days were left out, because the selection also holds real ones.",
		"실제 자료가 함께 있어, 가상 데이터인 %d일은 뺐습니다."}
	DaysNotLooked = Warning{"days_not_looked",
		"Not looked at, which does not mean that nothing traded: %s.",
		"수집하지 않은 날이며, 거래가 없었다는 뜻은 아닙니다: %s."}
	PairsLeftOut = Warning{"pairs_left_out",
		"Pairs %s were left out: %d.",
		"제외: %s %d쌍."}
	ProductNotSeen = Warning{"product_not_seen",
		"No row that was read names the product %s%s",
		"읽은 자료에 없는 품목입니다: %s%s"}
	NothingFits = Warning{"nothing_fits",
		"None of the %s rows fits all that was asked for.",
		"%s행 가운데 조건에 모두 맞는 것이 없습니다."}
	VarietyNotSeen = Warning{"variety_not_seen",
		"No lot that was read is of the variety %s%s",
		"읽은 자료에 없는 품종입니다: %s%s"}
	MarketsNotSeen = Warning{"markets_not_seen",
		"No row that was read and fits is from: %s.",
		"읽은 자료에 조건에 맞는 거래가 없는 시장: %s."}
	HouseNotSeen = Warning{"house_not_seen",
		"No lot that was read is from the auction house %s%s",
		"읽은 자료에 없는 법인입니다: %s%s"}
	NoGrades = Warning{"no_grades",
		"Grades are in the origin feed; the realtime feed has none.",
		"등급은 경매 원천(origin) 자료에만 있고, 실시간 자료에는 없습니다."}
	NotComparable = Warning{"not_comparable",
		"%s cannot be compared on any of these days%s",
		"어느 날에도 비교할 수 없는 품목입니다: %s%s"}
)
