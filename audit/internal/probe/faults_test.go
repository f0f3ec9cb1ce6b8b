package probe

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"example.org/assay/audit/replay"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/feed"
)

// form describes a failure as a client meets it, or returns "" for a success.
func form(day replay.Day, fault replay.Fault) string {
	if fault == replay.Hang || fault == replay.Dropped {
		return string(fault)
	}
	w := httptest.NewRecorder()
	replay.New(replay.Days(day), replay.Options{Fault: func(replay.Request) replay.Fault { return fault }}).
		ServeHTTP(w, httptest.NewRequest(http.MethodGet, feed.RealtimePath+"?serviceKey=k&cond[trd_clcln_ymd::EQ]="+string(day.Date), nil))
	if _, err := feed.ParseReply(w.Code, w.Body.Bytes()); err == nil {
		return ""
	}
	status := fmt.Sprint(w.Code/100, "xx")
	if w.Code == http.StatusTooManyRequests {
		status = "429"
	}
	return fmt.Sprint(status, w.Header()["Content-Type"], w.Body.Len() == 0, strings.Contains(w.Body.String(), "cmmMsgHeader"), strings.HasSuffix(w.Body.String(), "}"))
}

func TestEveryFormOfFailureIsPlayed(t *testing.T) {
	var day replay.Day
	day.Manifest, day.Rows = sample.Options{Rows: 100, Seed: 1}.Day("2026-03-02")
	played := map[string]bool{"": true}
	for _, fault := range slices.Concat(failures, emptiness[1:], []replay.Fault{stalled.Fault}) {
		if !slices.Contains(replay.Faults(), fault) {
			t.Errorf("the replay has no fault %s", fault)
		} else {
			played[form(day, fault)] = true
		}
	}
	for _, fault := range replay.Faults() {
		if !played[form(day, fault)] {
			t.Errorf("no probe plays a failure like %s: %s", fault, form(day, fault))
		}
	}
}

func TestFaultsHaveKoreanWords(t *testing.T) {
	for _, fault := range slices.Concat(failures, emptiness[1:], contradictions) {
		if koreanFaults[fault] == "" {
			t.Errorf("%s has none", fault)
		}
	}
}
