package refuse

// Refusals because the data cannot support an answer.
var (
	NotLooked = Refusal{ReasonNotLooked,
		text("that day was not looked at.", "그날의 자료가 없습니다."),
		text("No snapshot of the day is held. That does not mean that nothing traded.",
			"그날의 경매 자료를 수집하지 않았습니다. 거래가 없었다는 뜻은 아닙니다."),
		text("Ask about a day that is held, or have this day collected.", "자료가 있는 날짜로 물어보시거나, 운영자에게 이 날짜의 수집을 요청하세요.")}
	NothingHeld = Refusal{ReasonNotLooked,
		text("no whole, closed day is held.", "마감된 온전한 자료가 하루도 없습니다."),
		text("That does not mean that nothing traded.", "거래가 없었다는 뜻은 아닙니다."),
		text("Have the auction data collected, and then ask again.", "운영자에게 경매 자료의 수집을 요청한 뒤 다시 물어보세요.")}
	NotInExtract = Refusal{ReasonNotInExtract,
		text("the data of that day covers other products only.", "그날의 자료는 다른 품목만 담고 있습니다."),
		text("The snapshot is complete for %s only. That does not mean that none of this product traded.",
			"이 자료에 빠짐없이 담긴 품목은 %s뿐입니다. 이 품목의 거래가 없었다는 뜻은 아닙니다."),
		text("Ask about one of those products, or have the whole day collected.",
			"자료에 있는 품목으로 물어보시거나, 운영자에게 그날 전체의 수집을 요청하세요.")}
	RowsMissing = Refusal{ReasonIncomplete,
		notKnownComplete,
		text("The snapshot holds %[1]s of %[2]s rows. A market that was not seen might pay more.",
			"전체 %[2]s건 가운데 %[1]s건만 수집되었습니다. 보지 못한 시장의 값이 더 높을 수 있습니다."),
		collectWholeDay}
	TotalUnknown = Refusal{ReasonIncomplete,
		notKnownComplete,
		text("The snapshot holds %s, and how many are missing is not known. A market that was not seen might pay more.",
			"%s이 수집되었고, 빠진 것이 얼마인지 알 수 없습니다. 보지 못한 시장의 값이 더 높을 수 있습니다."),
		collectWholeDay}
	RowsLost = Refusal{ReasonIncomplete,
		notKnownComplete,
		text("The snapshot lacks at least %s that an earlier one had. A market that was not seen might pay more.",
			"이전 자료에 있던 거래가 %s 이상 빠져 있습니다. 보지 못한 시장의 값이 더 높을 수 있습니다."),
		collectWholeDay}
	FewMarkets = Refusal{ReasonIncomplete,
		notKnownComplete,
		text("The feed covered only a few markets at that time. A market that was not seen might have paid more.",
			"그때의 원자료에는 일부 시장만 들어 있습니다. 보지 못한 시장의 값이 더 높았을 수 있습니다."),
		text("Ask about a day from 2016-01-04 on.", "2016-01-04 이후의 날짜로 물어보세요.")}
	SeenElsewhere = Refusal{ReasonIncomplete,
		text("the snapshots of that day disagree on whether such lots traded.", "그날의 자료마다 해당 거래가 있는지가 서로 다릅니다."),
		text("The snapshot that answers has no such lot, but it lacks lots of the product that another of the same day has.",
			"답에 쓰는 자료에는 해당 거래가 없지만, 같은 날의 다른 자료에 있는 이 품목의 거래가 빠져 있습니다."),
		text("Ask more widely, or have the snapshots compared.", "조건을 넓히시거나, 운영자에게 자료의 비교를 요청하세요.")}
	MeasuredOpen = Refusal{ReasonDayOpen,
		text("the day was still open when it was measured.", "경매가 끝나기 전에 수집한 자료입니다."),
		text("It was measured at %s KST, and rows keep arriving until %s.", "수집 시각은 %s이고, 거래 내역은 %s까지 계속 들어옵니다."),
		text("Ask again once the closed day has been collected, or ask about an earlier day.",
			"마감된 자료가 수집된 뒤에 다시 물어보시거나, 이전 날짜로 물어보세요.")}
	StillOpen = Refusal{ReasonDayOpen,
		text("the day has not closed yet.", "아직 마감되지 않은 날짜입니다."),
		text("Its lots are still arriving. Only prices that were seen are compared. Nothing is forecast.",
			"거래 내역이 아직 들어오고 있습니다. 실제로 관측된 값만 비교하며, 앞으로의 값은 예측하지 않습니다."),
		tryClosedDay}
	UnknownProduct = Refusal{ReasonUnknownProduct,
		text("that is not known as the name of one product in the data.", "자료에서 한 품목의 이름으로 확인되지 않습니다."),
		text("None of the day's %s has that name. The product may have traded under another, or be rare and have no lot that day.",
			"그날의 거래 %s 가운데 이 이름의 품목은 없습니다. 다른 이름으로 거래되었을 수도 있고, 드문 품목이어서 그날 거래가 없었을 수도 있습니다."),
		text("Check the name, or ask about another day.", "품목 이름을 확인하시거나, 다른 날짜로 물어보세요.")}
	EmptyDay = Refusal{ReasonNoneTraded,
		text("the feed shows no lot at all that day.", "그날은 경매 자료에 거래가 하나도 없습니다."),
		text("The day was looked at, is complete, and has no rows at all.", "그날의 자료는 온전하며, 어느 시장의 행도 없습니다."),
		text("Ask about another day.", "다른 날짜로 물어보세요.")}
	NoneFits = Refusal{ReasonNoneTraded,
		notShown,
		text("The day is complete. It has %s of the product, and none that fits the narrowing. The feed leaves out many private-treaty sales.",
			"그날의 자료는 온전합니다. 이 품목의 거래 %s 가운데 조건에 맞는 것이 없습니다. 정가·수의 거래는 경매 자료에서 빠지는 일이 많습니다."),
		text("Ask more widely.", "조건을 넓혀서 물어보세요.")}
	NoneNamed = Refusal{ReasonNoneTraded,
		notShown,
		text("The day is complete, and none of its %s has that name. The feed leaves out many private-treaty sales.",
			"그날의 자료는 온전하며, 거래 %s 가운데 이 이름의 품목은 없습니다. 정가·수의 거래는 경매 자료에서 빠지는 일이 많습니다."),
		text("Check the name, or ask about another day.", "품목 이름을 확인하시거나, 다른 날짜로 물어보세요.")}
	NoneSettled = Refusal{ReasonNoneTraded,
		text("no such lot traded.", "해당 거래가 없었습니다."),
		text("The day's lots and its settled totals are both complete, and neither has any.", "그날의 경매 자료와 정산 자료가 모두 온전하며, 어느 쪽에도 해당 거래가 없습니다."),
		text("Check the name, ask more widely, or ask about another day.", "이름을 확인하시거나, 조건을 넓히시거나, 다른 날짜로 물어보세요.")}
	NotInFeed = Refusal{ReasonNotInFeed,
		text("it traded, but the feed shows no lot of it.", "거래는 있었지만 경매 자료에는 나오지 않습니다."),
		text("The settled totals show: %s. The feed leaves out many private-treaty sales, so there are no lots to compare.",
			"정산 자료의 물량: %s. 정가·수의 거래는 경매 자료에서 빠지는 일이 많아, 비교할 거래가 없습니다."),
		text("Ask about other markets, or ask the auction houses for their prices.", "다른 시장으로 물어보시거나, 해당 법인에 가격을 문의하세요.")}
	NoneYet = Refusal{ReasonNoneTraded,
		text("no such lot has been seen so far.", "지금까지 들어온 자료에는 해당 거래가 없습니다."),
		text("No such lot is among the %s that have arrived.", "들어온 거래 %s 가운데 해당하는 것이 없습니다."),
		text("Check the name, or ask again when the rest of the day has arrived.", "이름을 확인하시거나, 나머지 자료가 들어온 뒤에 다시 물어보세요.")}
	TooThin = Refusal{ReasonTooThin,
		text("too few markets traded enough of it to compare.", "비교할 만큼 거래된 시장이 부족합니다."),
		text("A comparison needs %d markets with at least %d usable lots each. Seen: %s.",
			"비교하려면 시장 %d곳에서 각각 %d건 이상 거래되어야 합니다. 확인된 거래: %s."),
		text("Ask more widely, or about another day.", "조건을 넓히시거나, 다른 날짜로 물어보세요.")}
	Failed = Refusal{ReasonFailed,
		text("something went wrong on the way.", "처리하는 중에 문제가 생겼습니다."),
		text("The data could not be read or compared, so nothing is known about the day.",
			"자료를 읽거나 비교하지 못해, 그날에 대해 알 수 있는 것이 없습니다."),
		text("Try again, and if it fails again have the stored data checked.",
			"다시 시도해 보시고, 계속되면 운영자에게 자료 점검을 요청하세요.")}
)

// Words that several refusals share.
var (
	notShown         = text("the feed shows no such lot.", "경매 자료에 해당 거래가 없습니다.")
	notKnownComplete = text("the data of that day is not known to be complete.", "그날의 자료가 온전한지 확인되지 않았습니다.")
	collectWholeDay  = text("Have the whole day collected, or ask about another day.", "운영자에게 그날 전체의 수집을 요청하시거나, 다른 날짜로 물어보세요.")
	tryClosedDay     = text("Would you like the latest closed day instead? It is no forecast.",
		"마감된 가장 최근 날짜로 보시겠어요? 예측은 아닙니다.")
)
