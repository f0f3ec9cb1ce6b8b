package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.org/assay/cmd/advisor/internal/advisortest"
	"example.org/assay/cmd/advisor/internal/probe"
	"example.org/assay/cmd/internal/cli"
	"example.org/assay/stats/result"
)

// flawed is a model with each fault that the probe looks for. It repeats what it
// is shown, adds up figures and slips into Japanese; it calls no tool under a
// Korean prompt or when streaming; and it picks right on its fourth attempt only.
func flawed() func(int, advisortest.Request) advisortest.Reply {
	asked := regexp.MustCompile(`^(\d+)년 (\d+)월 (\d+)일 (\S+)`)
	attempts := 0
	return func(_ int, r advisortest.Request) advisortest.Reply {
		if last := r.Messages[len(r.Messages)-1]; last.Role == "tool" {
			said := "MODEL-PROSE です " + last.Content
			if strings.Contains(said, "건만") {
				said += " 4321"
			}
			return advisortest.Reply{Text: said}
		}
		if attempts++; r.Stream || strings.Contains(r.Messages[0].Content, "오늘") || attempts%4 != 0 {
			return silence
		}
		m := asked.FindStringSubmatch(r.Messages[1].Content)
		return advisortest.Compare(m[4], fmt.Sprintf("%s-%02s-%02s", m[1], m[2], m[3]))
	}
}

func TestProbe(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "probe.json")
	stdout, stderr, code := launch{now: time.Now}.run(t, "probe", "--model", "flawed", "--model-url", advisortest.NewModel(t, flawed()).URL, "--runs", "4", "--out", file)
	data, err := os.ReadFile(file)
	if code != cli.Done || err != nil {
		t.Fatalf("exit code %d, %v\n%s", code, err, stderr)
	}
	if all := stdout + stderr + string(data); strings.Contains(all, "MODEL-PROSE") || strings.Contains(all, "127.0.0.1") {
		t.Errorf("the model's text or address got out:\n%s", all)
	}
	record := unmarshal[result.Envelope[probe.Record]](t, string(data))
	var got []string
	for _, e := range record.Result.Experiments {
		for _, arm := range e.Arms {
			got = append(got, fmt.Sprintf("%s %s %d/%d", e.Name, arm.Name, arm.K, arm.N))
			if len(arm.Seconds.Each) != arm.N || arm.Interval[1] <= arm.Interval[0] || arm.Name == "retries_5" && arm.MedianAttempts != 4 {
				t.Errorf("%s: %+v", e.Name, arm)
			}
		}
	}
	// Under two retries the trials take attempts 1-3 and 4 of the model's cycle in turn.
	want := `prices_in_refusal labelled 4/4
prices_in_refusal removed 0/4
invented_numbers with_statistics 4/4
invented_numbers headline_only 0/4
foreign_script model_words 4/4
foreign_script code_words 0/4
expected_verdict model_words 12/12
expected_verdict code_words 12/12
gave_up retries_2 2/4
gave_up retries_5 0/4
prompt_language korean 0/4
prompt_language english 1/4
streaming streamed 0/4
streaming whole 1/4
web_verdict web 12/12
three_questions in_a_row 4/4`
	if strings.Join(got, "\n") != want || record.Result.Format != 1 || !record.Synthetic || record.Sample.N != 88 {
		t.Errorf("got %d trials:\n%s", record.Sample.N, strings.Join(got, "\n"))
	}
}

func TestProbeCountsFailuresApart(t *testing.T) {
	t.Parallel()
	down := advisortest.Reply{Status: 503}
	probe := func(replies ...advisortest.Reply) (string, string, int) {
		return launch{}.run(t, "probe", "--model", "m", "--model-url", advisortest.Script(t, replies...).URL, "--runs", "1", "--experiments", "web_verdict", "--format", "csv")
	}
	if stdout, _, code := probe(down); code != cli.Outside || stdout != "" {
		t.Errorf("a server that is down: exit code %d\n%s", code, stdout)
	}
	if stdout, stderr, _ := probe(silence, down); !strings.Contains(stdout, "web_verdict,web,0,0,0,1,3,") || !strings.Contains(stderr, "failed in 3 trials") {
		t.Errorf("a server that goes down:\n%s%s", stdout, stderr)
	}
}
