package probe

import (
	"fmt"
	"strings"
	"sync"

	"example.org/assay/audit/replay"
)

// koreanFaults words each fault that a finding can name.
var koreanFaults = map[replay.Fault]string{
	replay.Outage:     "본문 없는 HTTP 502",
	"backend-request": "서버 오류(HTTP 500)",
	replay.Dropped:    "끊긴 연결",
	"truncated":       "절반만 온 본문",
	replay.Quota200:   "HTTP 200으로 온 일일 한도 초과",
	replay.Quota:      "HTTP 429로 온 일일 한도 초과",
	"service-quota":   "트래픽 허용 횟수 초과",
	"quota-text":      "일반 문서로 온 한도 초과",
	"empty-429":       "본문 없는 HTTP 429",
	"bad-key-xml":     "XML로 온 인증키 거부",
	replay.BadKey:     "인증키 거부",
	"forbidden":       "접근 거부(HTTP 403)",
	"firewall":        "방화벽 차단",
	"items-string":    "빈 문자열로 온 행 목록",
	"items-null":      "null로 온 행 목록",
	"items-absent":    "행 목록이 빠진 응답",
	"no-data":         "자료 없음(코드 03)",
	"small-pages":     "100행에서 잘린 쪽",
	"short-page":      "마지막 행이 빠진 쪽",
	"first-page":      "되풀이되는 첫 쪽",
	replay.Loading:    "요청할 때마다 늘어나는 자료",
	"renamed-price":   "이름이 바뀐 가격 필드",
	replay.Empty:      "행 없이 온 성공 응답",
	"wrong-date":      "전날 날짜가 붙은 행",
}

// InKorean words the codes that a saved Korean sentence shares with the English
// one: the names of faults, and the ways in which a tool signals failure.
func InKorean(text string) string { return koreanCodes().Replace(text) }

var koreanCodes = sync.OnceValue(func() *strings.Replacer {
	pairs := []string{
		"MCP tool error", "MCP 도구 오류",
		"MCP protocol error", "MCP 프로토콜 오류",
		"exit status ", "종료 코드 ",
		`"marked as incomplete"`, "불완전하다고 표시함",
	}
	for fault, words := range koreanFaults {
		pairs = append(pairs, fmt.Sprintf("오류는 %q", fault), "오류는 "+words)
	}
	return strings.NewReplacer(pairs...)
})
