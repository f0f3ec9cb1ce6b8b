package result

// Refusals because a question cannot be read in one way only, in the order in which they apply.
var (
	RefuseTooLong = Refusal{"too_long",
		Text{"the question is too long.", "질문이 너무 깁니다."},
		oneAtATime,
		Text{"Could you name just the product and the day?", "품목과 날짜만 짧게 적어 주시겠어요?"}}
	RefuseImpossibleDate = Refusal{"impossible_date",
		Text{"the calendar has no such day.", "달력에 없는 날짜입니다."},
		noGuess,
		whichDay}
	RefuseTwoDates = Refusal{"two_dates",
		Text{"the question names more than one day.", "질문에 날짜가 둘 이상 있습니다."},
		oneAtATime,
		whichDay}
	RefuseUnreadDate = Refusal{"unread_date",
		Text{"something in the question looks like a date, and is not one clear day.",
			"날짜처럼 보이는 말이 있지만 하루로 정할 수 없습니다."},
		noGuess,
		Text{"%s If it is an amount, add its unit.", "%s 수량이라면 단위를 붙여 주세요."}.With(whichDay)}
	RefuseFutureDate = Refusal{"future_date",
		Text{"that day has not come yet.", "아직 오지 않은 날짜입니다."},
		Text{"Only prices that were seen are compared. Nothing is forecast.",
			"실제로 관측된 값만 비교하며, 앞으로의 값은 예측하지 않습니다."},
		tryClosedDay}
	RefuseForecast = Refusal{"future_date",
		Text{"prices are not forecast.", "앞으로의 값은 예측하지 않습니다."},
		Text{"Only prices that were seen are compared.", "실제로 관측된 값만 비교합니다."},
		Text{"Would you like to see what was paid lately instead?", "최근에 실제로 받은 값을 보시겠어요?"}}
	RefuseNoProduct = Refusal{"no_product",
		Text{"no known product is named.", "질문에서 아는 품목을 찾지 못했습니다."},
		noGuess,
		Text{"Which product do you mean? Ask as in: where should I sell grapes?",
			"어떤 품목인가요? '포도 어디에 낼까?'처럼 물어보세요."}}
	RefuseUnclearProduct = Refusal{"unclear_product",
		Text{"it is not clear which product is meant.", "어느 품목인지 분명하지 않습니다."},
		noGuess,
		Text{"Which product do you mean?", "어떤 품목을 말씀하시나요?"}}
	RefuseTwoProducts = Refusal{"two_products",
		Text{"the question names more than one product.", "질문에 품목이 둘 이상 있습니다."},
		oneAtATime,
		Text{"Which product first?", "어느 품목부터 볼까요?"}}
	RefuseTwoVarieties = Refusal{"two_varieties",
		Text{"the question names more than one variety.", "질문에 품종이 둘 이상 있습니다."},
		oneAtATime,
		Text{"Which variety first?", "어느 품종부터 볼까요?"}}
	RefuseTwoPacks = Refusal{"two_packs",
		Text{"the question names more than one pack size.", "질문에 포장 크기가 둘 이상 있습니다."},
		oneAtATime,
		Text{"Which size first?", "어느 크기부터 볼까요?"}}
	RefuseNegation = Refusal{"negation",
		Text{"the question says what is not wanted.", "무엇을 빼라는 질문은 읽지 못합니다."},
		noGuess,
		Text{"Could you name only what you do want?", "보고 싶은 품목과 날짜만 적어 주시겠어요?"}}
	RefuseUnknownName = Refusal{"unknown_name",
		Text{"a variety, pack, origin, grade or market of the question is not known.", "알지 못하는 품종, 포장, 산지, 등급 또는 시장이 있습니다."},
		noGuess,
		Text{"Could you ask without it? The answer lists those that traded.",
			"그 조건을 빼고 물어보시겠어요? 거래된 품종과 포장을 함께 알려 드립니다."}}
)

// Words that several refusals share.
var (
	whichDay = Text{"Which day do you mean? Write it as Aug 14, 2026-08-14 or yesterday.",
		"어느 날짜를 말씀하시나요? '8월 14일', '2026-08-14', '어제'처럼 적어 주세요."}
	oneAtATime = Text{"Each answer compares the markets for one kind of goods on one day.",
		"한 번에 하루, 한 가지 상품만 비교합니다."}
	noGuess = Text{"A guess could give you the prices of something else.", "짐작으로 답하면 엉뚱한 값을 알려 드릴 수 있습니다."}
)

// Warnings that a question was answered only in part.
var (
	WarnUnreadWords = Warning{"unread_words",
		"These words of the question were not used: %s.",
		"질문에서 반영하지 못한 말: %s."}
	WarnPlaceNotCovered = Warning{"place_not_covered",
		"Only the public wholesale markets are covered, and no other market or auction hall.",
		"공영도매시장만 다루며, 그 밖의 시장이나 산지 공판장은 다루지 않습니다."}
	WarnEarlierDaysUnreadable = Warning{"earlier_days_unreadable",
		"An earlier day could not be read, so the markets are not compared over the last two weeks. Have the stored data checked.",
		"이전 날짜의 자료를 읽지 못해 최근 2주 비교는 하지 못했습니다. 운영자에게 자료 점검을 요청하세요."}
)
