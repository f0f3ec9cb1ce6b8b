package refuse

// Refusals because a question cannot be read in one way only, in the order in which they apply.
var (
	TooLong = Refusal{"too_long",
		text("the question is too long.", "질문이 너무 깁니다."),
		oneAtATime,
		text("Could you name just the product and the day?", "품목과 날짜만 짧게 적어 주시겠어요?")}
	ImpossibleDate = Refusal{"impossible_date",
		text("the calendar has no such day.", "달력에 없는 날짜입니다."),
		noGuess,
		whichDay}
	TwoDates = Refusal{"two_dates",
		text("the question names more than one day.", "질문에 날짜가 둘 이상 있습니다."),
		oneAtATime,
		whichDay}
	UnreadDate = Refusal{"unread_date",
		text("something in the question looks like a date, and is not one clear day.",
			"날짜처럼 보이는 말이 있지만 하루로 정할 수 없습니다."),
		noGuess,
		text("%s If it is an amount, add its unit.", "%s 수량이라면 단위를 붙여 주세요.").With(whichDay)}
	FutureDate = Refusal{"future_date",
		text("that day has not come yet.", "아직 오지 않은 날짜입니다."),
		text("Only prices that were seen are compared. Nothing is forecast.",
			"실제로 관측된 값만 비교하며, 앞으로의 값은 예측하지 않습니다."),
		tryClosedDay}
	Forecast = Refusal{"future_date",
		text("prices are not forecast.", "앞으로의 값은 예측하지 않습니다."),
		text("Only prices that were seen are compared.", "실제로 관측된 값만 비교합니다."),
		text("Would you like to see what was paid lately instead?", "최근에 실제로 받은 값을 보시겠어요?")}
	NoProduct = Refusal{"no_product",
		text("no known product is named.", "질문에서 아는 품목을 찾지 못했습니다."),
		noGuess,
		text("Which product do you mean? Ask as in: where should I sell grapes?",
			"어떤 품목인가요? '포도 어디에 낼까?'처럼 물어보세요.")}
	UnclearProduct = Refusal{"unclear_product",
		text("it is not clear which product is meant.", "어느 품목인지 분명하지 않습니다."),
		noGuess,
		text("Which product do you mean?", "어떤 품목을 말씀하시나요?")}
	TwoProducts = Refusal{"two_products",
		text("the question names more than one product.", "질문에 품목이 둘 이상 있습니다."),
		oneAtATime,
		text("Which product first?", "어느 품목부터 볼까요?")}
	TwoVarieties = Refusal{"two_varieties",
		text("the question names more than one variety.", "질문에 품종이 둘 이상 있습니다."),
		oneAtATime,
		text("Which variety first?", "어느 품종부터 볼까요?")}
	TwoPacks = Refusal{"two_packs",
		text("the question names more than one pack size.", "질문에 포장 크기가 둘 이상 있습니다."),
		oneAtATime,
		text("Which size first?", "어느 크기부터 볼까요?")}
	Negation = Refusal{"negation",
		text("the question says what is not wanted.", "무엇을 빼라는 질문은 읽지 못합니다."),
		noGuess,
		text("Could you name only what you do want?", "보고 싶은 품목과 날짜만 적어 주시겠어요?")}
	UnclearIntent = Refusal{"unclear_intent",
		text("it is not clear that the question asks for something that can be shown.", "무엇을 물으시는지 분명하지 않거나, 알려 드릴 수 없는 내용입니다."),
		text("Median auction prices, their trend and the volume can be shown. The dearest or cheapest lot, costs and other matters cannot.",
			"경락가의 중앙값과 그 추세, 물량을 알려 드릴 수 있습니다. 최고가·최저가, 비용, 그 밖의 것은 알려 드리지 못합니다."),
		text("Which of these would you like?", "어느 것을 보시겠어요?")}
	UnknownName = Refusal{"unknown_name",
		text("a variety, pack, origin, grade or market of the question is not known.", "알지 못하는 품종, 포장, 산지, 등급 또는 시장이 있습니다."),
		noGuess,
		text("Could you ask without it? The answer lists those that traded.",
			"그 조건을 빼고 물어보시겠어요? 거래된 품종과 포장을 함께 알려 드립니다.")}
)

// Words that several refusals share.
var (
	whichDay = text("Which day do you mean? Write it as Aug 14, 2026-08-14 or yesterday.",
		"어느 날짜를 말씀하시나요? '8월 14일', '2026-08-14', '어제'처럼 적어 주세요.")
	oneAtATime = text("Each answer compares the markets for one kind of goods on one day.",
		"한 번에 하루, 한 가지 상품만 비교합니다.")
	noGuess = text("A guess could give you the prices of something else.", "짐작으로 답하면 엉뚱한 값을 알려 드릴 수 있습니다.")
)
