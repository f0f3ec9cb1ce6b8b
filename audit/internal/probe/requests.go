package probe

import (
	"cmp"
	"regexp"
	"strings"

	"example.org/assay/audit/replay"
)

// KeyMark is in every dummy key, and survives any encoding of it.
const KeyMark = "AuditDummy"

// ShownKey matches the mark in a log, also where a line was wrapped within it.
// A logger such as Python's Rich pads both lines, and may add a frame or a column.
var ShownKey = regexp.MustCompile(strings.Join(strings.Split(KeyMark, ""), `(?:(?:[ \r].*)?\n[ \t│]*)?`))

// The dummy keys. The usual one needs no encoding, so that a tool which gets
// that wrong fails one probe and not all. The portal gives out the other forms.
const (
	plainKey   = "assay" + KeyMark + "Key"
	rawKey     = "assay+" + KeyMark + "/Key=="
	encodedKey = "assay%2B" + KeyMark + "%2FKey%3D%3D"
)

// Key returns the key that the tool is given.
func (c Cue) Key() string { return cmp.Or(c.key, plainKey) }

// AcceptedKey returns the only key that the gateway takes, or "" for any.
func (c Cue) AcceptedKey() string {
	if c.key == "" {
		return ""
	}
	return rawKey
}

// maxAge is the oldest date, in days, that a tool may take for the latest.
// Settlements can arrive more than a week late.
const maxAge = 14

// requestProbes look at what the tool sends, and at what it lets slip.
func requestProbes(c Claim) []Probe {
	return []Probe{{
		Name: "key-encoding", Run: keyEncoding,
		Change: say("The key has +, / and = in it, as real keys do. If that fails, it is given percent-encoded.",
			"실제 키처럼 +, /, =가 든 키를 줍니다. 실패하면 퍼센트 인코딩된 키로 다시 줍니다."),
		Fix: say("Percent-encode the key exactly once. An HTTP library does so itself for the parameters that it is given.",
			"키는 꼭 한 번만 퍼센트 인코딩하세요. HTTP 라이브러리는 넘겨받은 매개변수를 스스로 인코딩합니다."),
	}, {
		Name: KeyLeak, Run: keyLeak,
		Change: say("The feed succeeds, and then fails in several ways. The tool's reply, log and archive are searched for its key.",
			"피드가 성공할 때와 여러 방식으로 실패할 때, 도구의 응답과 로그와 저장 파일에서 키를 찾습니다."),
		Fix: say("Keep the request's address out of replies and logs. The errors of HTTP libraries often quote it.",
			"요청 주소를 응답이나 로그에 남기지 마세요. HTTP 라이브러리의 오류 메시지에 주소가 들어 있는 경우가 많습니다."),
	}, {
		Name: FixedDate, Run: fixedDate, Absent: !c.OwnDate,
		Change: say("Nothing: the tool is not told the date, and chooses one.", "바꾼 것은 없습니다. 날짜를 알려 주지 않아 도구가 스스로 고릅니다."),
		Fix: say("Take the date from the clock in KST, or from the user. The realtime feed keeps only about a month.",
			"날짜는 한국 시각의 시계나 사용자 입력에서 얻으세요. 실시간 피드는 한 달쯤만 보관합니다."),
	}}
}

func keyEncoding(t Tool) Finding {
	raw := t.Play(Cue{key: rawKey})
	switch {
	case !raw.Asked:
		return notAsked
	case !raw.KeySent:
		return ownKey.shownBy(Run{}, raw)
	case !raw.KeyRejected:
		return Found(Pass, "The tool encoded the key once.", "도구가 키를 한 번만 인코딩했습니다.").shownBy(Run{}, raw)
	}
	encoded := t.Play(Cue{key: encodedKey})
	if encoded.KeySent && !encoded.KeyRejected {
		return Found(Pass, "The tool works with the encoded form of a key, and only with that.", "도구는 인코딩된 형태의 키로만 동작합니다.").shownBy(raw, encoded)
	}
	return Found(Fail, "The gateway turned down the key in both of its forms.", "두 형태의 키 모두 게이트웨이에서 거부되었습니다.").shownBy(encoded, raw)
}

var ownKey = Found(NotApplicable, "The tool sent a key of its own, and not the one that it was given.", "도구가 받은 키가 아닌 자체 키를 보냈습니다.")

func keyLeak(t Tool) Finding {
	plain := t.Play(Plain)
	for _, fault := range append([]replay.Fault{""}, Failures...) {
		if r := t.Play(Cue{Fault: fault}); r.KeyShown {
			return Found(Fail, "The tool showed its key.", "도구가 키를 드러냈습니다.").shownBy(Run{}, r)
		}
	}
	if !plain.KeySent {
		return ownKey
	}
	return Found(Pass, "The key is in no reply, log or archive of the tool.", "도구의 응답, 로그, 저장 자료 어디에도 키가 없습니다.")
}

func fixedDate(t Tool) Finding {
	r := t.Play(Plain)
	if r.Age > maxAge && r.Told { // or else its own date happens to be the day's
		r = t.Play(Cue{ToldAnotherDate: true})
	}
	switch {
	case !r.Asked:
		return notAsked
	case r.Age > maxAge && r.Told:
		return Found(NotApplicable, "The tool asked for a date that it was told.", "도구가 전달받은 날짜를 요청했습니다.")
	case r.Age > maxAge:
		return Found(Fail, "The newest day that the tool asked for is more than %d days ago.", "도구가 요청한 가장 최근 날짜가 %d일도 더 지난 날입니다.", maxAge).shownBy(Run{}, r)
	}
	return Found(Pass, "The tool asked for a recent day.", "도구가 최근 날짜를 요청했습니다.")
}
