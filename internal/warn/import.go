package warn

// Warnings about the files of an import or a pull.
var (
	SomeUnitsAssumed = Warning{"unit_assumed",
		"Some package sizes have no unit, and are read as kg.",
		"단위가 없는 포장 크기가 있어 kg으로 읽었습니다."}
	CompletenessUnknown = Warning{"completeness_unknown",
		"Nothing says that these rows are all that there were, so no market can be ranked from them. If they are, import them again with --complete day or --complete products, and --measured-at.",
		"이 행들이 전부라는 근거가 없어 시장의 순위를 매길 수 없습니다. 전부가 맞다면 --complete day 또는 --complete products와 --measured-at을 주어 다시 가져오세요."}
	FileNotInOrder = Warning{"not_served_order",
		"%s is not in the feed's order, newest award first, so it has no first page to measure.",
		"%s: 제공된 순서(최근 낙찰부터)가 아니어서 첫 페이지를 측정할 수 없습니다."}
	NoQuantity = Warning{"no_quantity",
		"%s has no column of quantities, so it gives no weights traded. If it has one, name it with --map COLUMN=quantity.",
		"%s: 수량 열이 없어 거래 물량을 알 수 없습니다. 있다면 --map COLUMN=quantity로 지정하세요."}
	SoldByWeight = Warning{"no_pack",
		"%s gives each lot's money and weight, and no pack. A lot's won/kg is the one over the other. These lots count in no figure about packs.",
		"%s: 거래마다 금액과 물량만 있고 포장 단위는 없습니다. kg당 가격은 금액을 물량으로 나눈 값이며, 포장에 관한 수치에는 쓰지 않습니다."}
	GapsUnpacked = Warning{"gaps_no_pack",
		"Lots with no pack were matched with others that have none, so their goods may differ: %d.",
		"포장 단위가 없는 거래는 그런 거래끼리 맞추었으므로 같은 상품이 아닐 수 있습니다: %d건."}
	SheetSkipped = Warning{"sheet_skipped",
		"%s holds no lots, and was passed over.",
		"%s: 거래 내역이 없어 건너뛰었습니다."}
	NoRows = Warning{"no_rows",
		"%s has no rows and names no day, so it was passed over.",
		"%s: 행도 날짜도 없어 건너뛰었습니다."}
	NoManifest = Warning{"no_manifest",
		"%s: the lots of %s were copied without their manifest, so they count as %s.",
		"%s: %s의 거래가 수집 기록 없이 복사되어 %s 상태로 봅니다."}
	ChangedCopy = Warning{"changed_copy",
		"%s: the rows of %s are not those that were exported (%d then, %d now), so they count as %s.",
		"%s: %s의 행이 내보낸 것과 달라(당시 %d행, 지금 %d행) %s 상태로 봅니다."}
	StoredWithLoss = Warning{"rows_lost",
		"The rows of %s lack at least %s that an earlier snapshot had, so they do not answer where that one is held. If the file was saved in part, import the whole one. If it is right, import it again with --accept.",
		"%s 자료에는 이전 자료에 있던 행이 %s행 이상 없어, 이전 자료가 있는 동안에는 답에 쓰지 않습니다. 일부만 저장된 파일이라면 전체를 가져오고, 맞는 파일이라면 --accept를 주어 다시 가져오세요."}
	SharedRows = Warning{"shared_rows",
		"%s and %s have rows in common (%d). All are kept, since equal lots can be real.",
		"%s, %s 두 파일에 같은 행이 있습니다(%d행). 똑같은 거래도 실제로 있을 수 있어 모두 남겼습니다."}
	TableTwice = Warning{"table_twice",
		"%s: the first rows of %s come again from its lot %d on, as if the table stood twice in the file. All are kept; if it is a copy, take it out.",
		"%s: %s의 첫 행들이 %d번째 거래부터 다시 나와, 같은 표가 두 번 들어 있는 것으로 보입니다. 모두 남겼으니 사본이라면 지우세요."}
	FileSkipped = Warning{"file_skipped",
		"%s is a document or a picture, and was passed over.",
		"%s: 문서나 그림이어서 건너뛰었습니다."}
	TitleUnreadable = Warning{"title_unreadable",
		"%s has a title in another encoding than its rows. If the title gives a unit, that unit was not applied.",
		"%s: 제목의 인코딩이 본문과 달라 읽지 못했습니다. 제목에 단위가 있다면 적용되지 않았습니다."}
	OtherDayNamed = Warning{"other_day_named",
		"%s has %s in its name or in a heading, and its rows are filed under %s, the date given.",
		"%s: 이름이나 제목에는 %s이(가) 있으나, 지정한 날짜인 %s의 거래로 보관합니다."}
	ColumnOverridden = Warning{"column_overridden",
		"%s: the column %s is not read as the %s, because of --map %s.",
		"%[1]s: --map %[4]s 때문에 %[2]s 열을 %[3]s 값으로 읽지 않았습니다."}
	FeedOverridden = Warning{"feed_overridden",
		"%s has fields that only the origin feed has, and is filed under realtime because of --feed.",
		"%s: origin 자료에만 있는 필드가 있으나 --feed에 따라 realtime으로 보관합니다."}
	HashRecorded = Warning{"hash_recorded",
		"%s had no known hash, so nothing vouches for this copy. Its SHA-256 is %s, and later pulls into this store must match it.",
		"%s: 알려진 해시가 없어 이 사본을 검증하지 못했습니다. SHA-256은 %s이며, 이 저장소에 다시 받을 때에는 이 값과 같아야 합니다."}
)

// Warnings about some rows of a file. Each only describes the rows: the importer
// adds the file's name, their number and the first of them.
var (
	RowsWithEmptyCell = Warning{"empty_cell",
		"with no %s, used in no figure",
		"%s 값이 없어 어느 수치에도 쓰지 않은"}
	RowsWithNoPack = Warning{"empty_cell",
		"with no package size, used in no won/kg figure",
		"포장 크기가 없어 kg당 가격에 쓰지 않은"}
	RowsWithNoMarket = Warning{"empty_cell",
		"with no market, used in no ranking",
		"시장 이름이 없어 순위에 쓰지 않은"}
	RowsWithTwoUnits = Warning{"unit_conflict",
		"with two units, read by the one that is not kg",
		"단위가 둘이어서 kg이 아닌 쪽을 따른"}
	RowsWithUnknownUnit = Warning{"unknown_unit",
		"with a unit that is no weight, used in no won/kg figure",
		"단위가 무게가 아니어서 kg당 가격에 쓰지 않은"}
	RowsWithUnknownMarket = Warning{"unknown_market",
		"with a market that is not on the roster, kept under its own name",
		"목록에 없는 시장이어서 그 이름 그대로 둔"}
	RowsWithErrorCell = Warning{"error_cell",
		"with an error or an uncomputed formula under %s, read as missing",
		"%s 칸이 오류이거나 계산되지 않은 수식이어서 빈 값으로 읽은"}
	RowsWithOtherMarket = Warning{"other_market",
		"filed under the market of --market, though the column %s names another",
		"%s 열에 다른 시장이 적혀 있으나 --market의 시장으로 읽은"}
	RowsUnreadable = Warning{"unreadable_number",
		"with an unreadable %s, kept as served and used in no figure",
		"%s 값을 읽을 수 없어 그대로 두고 어느 수치에도 쓰지 않은"}
	RowsMarkedResent = Warning{"resent_unprovable",
		"marked as re-sent, and counted all the same, since the file lacks the load times",
		"중복 전송으로 표시되었으나 입력 시각이 없어 그대로 센"}
	RowsOfTotals = Warning{"totals_row",
		"of totals left out",
		"합계여서 뺀"}
	RowsOfNotes = Warning{"note_row",
		"with a single cell left out as a note",
		"칸이 하나뿐이어서 메모로 보고 뺀"}
	RowsUnnamed = Warning{"totals_row",
		"with no product, market or date left out as a total or a note",
		"품목, 시장, 날짜가 없어 합계나 메모로 보고 뺀"}
)
