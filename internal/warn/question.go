package warn

// Warnings that a question was answered only in part.
var (
	UnreadWords = Warning{"unread_words",
		"These words of the question were not used: %s.",
		"질문에서 반영하지 못한 말: %s."}
	PlaceNotCovered = Warning{"place_not_covered",
		"Only the public wholesale markets are covered, and no other market or auction hall.",
		"공영도매시장만 다루며, 그 밖의 시장이나 산지 공판장은 다루지 않습니다."}
	OlderDay = Warning{"older_day",
		"The latest day, %s, has too few such lots. This is about %s.",
		"가장 최근 날짜(%s)에는 해당 거래가 없거나 적어, %s 기준으로 보여 드립니다."}
	EarlierDaysUnreadable = Warning{"earlier_days_unreadable",
		"An earlier day could not be read, so the markets are not compared over the last two weeks. Have the stored data checked.",
		"이전 날짜의 자료를 읽지 못해 최근 2주 비교는 하지 못했습니다. 운영자에게 자료 점검을 요청하세요."}
)
