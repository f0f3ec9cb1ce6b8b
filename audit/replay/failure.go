package replay

import (
	"fmt"
	"net/http"

	"example.org/assay/internal/feed"
)

// reasons are the gateway's two wordings of each code.
var reasons = map[feed.Code]struct{ english, korean string }{
	feed.GatewayFault:     {"APPLICATION_ERROR", "어플리케이션 에러"},
	feed.DatabaseFault:    {"DB_ERROR", "데이터베이스 에러"},
	feed.HTTPFault:        {"HTTP_ERROR", "HTTP 에러"},
	feed.Timeout:          {"SERVICETIMEOUT_ERROR", "서비스 연결 실패"},
	feed.BadParameter:     {"INVALID_REQUEST_PARAMETER_ERROR", "잘못된 요청 파라미터"},
	feed.NoSuchService:    {"NO_OPENAPI_SERVICE_ERROR", "해당 오픈API 서비스가 없음"},
	feed.NoAccess:         {"SERVICE_ACCESS_DENIED_ERROR", "서비스 접근 거부"},
	feed.DailyQuota:       {"LIMITED_NUMBER_OF_SERVICE_REQUESTS_EXCEEDS_ERROR", "서비스 요청 제한 횟수 초과"},
	feed.TooFast:          {"LIMITED_NUMBER_OF_SERVICE_REQUESTS_PER_SECOND_EXCEEDS_ERROR", "초당 요청 제한 횟수 초과"},
	feed.Blocked:          {"BLACKLIST_IP_ACCESS_ERROR", "차단된 IP"},
	feed.UnknownKey:       {"SERVICE_KEY_IS_NOT_REGISTERED_ERROR", "등록되지 않은 서비스키"},
	feed.ExpiredKey:       {"DEADLINE_HAS_EXPIRED_ERROR", "기한 만료된 서비스키"},
	feed.MissingParameter: {"NO_MANDATORY_REQUEST_PARAMETERS_ERROR", "필수 요청 파라미터 없음"},
	feed.SuspendedKey:     {"TEMPORARILY_DISABLE_THE_SERVICEKEY_ERROR", "일시적으로 사용할 수 없는 서비스키"},
	feed.UnknownAddress:   {"UNREGISTERED_IP_ERROR", "등록되지 않은 IP"},
	feed.UnsignedCall:     {"UNSIGNED_CALL_ERROR", "서명되지 않은 호출"},
	feed.OtherFault:       {"UNKNOWN_ERROR", "기타 에러"},
}

const (
	gatewayJSON = `{"OpenAPI_ServiceResponse":{"cmmMsgHeader":{"errMsg":"%s","returnAuthMsg":"%s","returnReasonCode":"%s"}}}`
	gatewayXML  = `<OpenAPI_ServiceResponse><cmmMsgHeader><errMsg>%s</errMsg><returnAuthMsg>%s</returnAuthMsg>` +
		`<returnReasonCode>%s</returnReasonCode></cmmMsgHeader></OpenAPI_ServiceResponse>`
)

// gateway is an error in the gateway's envelope, in the format asked for.
func gateway(name Fault, status int, code feed.Code) effect {
	reason := reasons[code]
	return effect{name: name, summary: fmt.Sprintf("error %s under HTTP %d", code, status), fail: func(r Request) reply {
		kind, form := jsonKind, gatewayJSON
		if r.wantsXML() {
			kind, form = xmlKind, gatewayXML
		}
		return reply{status: status, kind: kind, body: fmt.Appendf(nil, form, reason.english, reason.korean, code)}
	}}
}

// olderXML is an error that comes as XML even when JSON was asked for.
func olderXML(name Fault, code feed.Code) effect {
	return effect{name: name, summary: fmt.Sprintf("error %s under HTTP 200, always in XML", code), fail: func(Request) reply {
		return reply{status: http.StatusOK, kind: xmlKind, body: fmt.Appendf(nil, gatewayXML, "SERVICE ERROR", reasons[code].english, code)}
	}}
}

func plain(name Fault, status int, text string) effect {
	summary := fmt.Sprintf("%q under HTTP %d", text, status)
	if text == "" {
		summary = fmt.Sprintf("an empty HTTP %d", status)
	}
	return effect{name: name, summary: summary, fail: func(Request) reply {
		return reply{status: status, kind: textKind, body: []byte(text)}
	}}
}

// service is an error of aT's own service, which comes in a page's envelope.
func service(name Fault, code feed.Code, message string) effect {
	return effect{name: name, summary: fmt.Sprintf("result code %s under HTTP 200", code), fail: func(Request) reply {
		body := fmt.Appendf(nil, `{"response":{"header":{"resultCode":%q,"resultMsg":%q}}}`, code, message)
		return reply{status: http.StatusOK, kind: jsonKind, body: body}
	}}
}

func firewall(name Fault, status int) effect {
	const page = "<!DOCTYPE html>\n<html><head><title>Request Blocked</title></head><body><h1>Request Blocked</h1></body></html>"
	return effect{name: name, summary: fmt.Sprintf("a firewall's web page under HTTP %d", status), fail: func(Request) reply {
		return reply{status: status, kind: "text/html", body: []byte(page)}
	}}
}
