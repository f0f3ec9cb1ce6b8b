package main

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"

	"example.org/assay/cmd/internal/clitest"
	"example.org/assay/datasets/lots"
)

// manualBlock returns the first block of code in a page of the manual that has a word.
func manualBlock(t *testing.T, name, word string) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/" + name)
	for _, block := range regexp.MustCompile("(?ms)^```\\w+\n(.*?)^```$").FindAllStringSubmatch(string(page), -1) {
		if strings.Contains(block[1], word) {
			return block[1]
		}
	}
	t.Fatalf("the manual has no block with %s: %v", word, err)
	return ""
}

// expectShell runs a script in a folder as GitHub does, and requires an exit code and a match in its output.
func expectShell(t *testing.T, dir string, code int, pattern, script string, env ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), clitest.Program(t, "bash"), "-e", "-c", script)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "ASSAY_STORE=", "GORACE=atexit_sleep_ms=0", "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1")
	cmd.Env = append(cmd.Env, env...)
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != code || !regexp.MustCompile("(?s)"+pattern).Match(out) {
		t.Fatalf("%s\n%v\n%s\nwant exit %d and a match for %q", script, err, out, code, pattern)
	}
}

func TestFromTheFeedToAStrangersMachine(t *testing.T) {
	t.Parallel()
	feed, author, project, site := t.TempDir(), t.TempDir(), t.TempDir(), t.TempDir()
	expectAssay(t, feed, 0, "", "sample", "--from=2026-03-06", "--days=3", "--rows=3000")
	claim := func(id string, args ...string) {
		expectAssay(t, author, 0, "", append([]string{"claims", "add", id, "--project", project, "--says", "It is {v}.", "--at"}, args...)...)
	}

	// Each evening's fetch sees a new day, and the late rows of the one before.
	for _, evening := range []string{"2026-03-06", "2026-03-07", "2026-03-08"} {
		expectAssay(t, author, 0, "", "fetch", "2026-03-06.."+evening, "--again", "--rate=0", startReplay(t, feed, "--loaded-by="+evening+"T19:17"))
		if evening == "2026-03-06" {
			claim("first-look", "v=result.rows", "--", "measure", "markets", "--date=2026-03-06")
		}
	}
	expectAssay(t, author, 0, "", "fetch", "2026-03-06..2026-03-08", "--again", "--rate=0", startReplay(t, feed))
	expectAssay(t, author, 1, "first-look.*drifted", "claims", "check", "--latest", "--project", project)
	claim("late-rows", "v=result.added", "--", "diff", "2026-03-06")
	claim("flips", "v=result.unit.flips", "--", "measure", "flips")

	books := filepath.Join(t.TempDir(), "books.csv")
	text := "일자,시장,품목,규격,수량,단가,연락처\n"
	for _, lot := range []string{"구리,배,5kg,1,21000", "구리,배,5kg,2,22000", "구리,배,5kg,1,23000", "수원,배,5kg,1,31000", "수원,배,5kg,3,32000", "수원,배,5kg,1,33000"} {
		text += "2026-03-02," + lot + ",010-0000-1350\n"
	}
	if err := os.WriteFile(books, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	expectAssay(t, author, 0, "", "import", books, "--complete=day", "--measured-at=2026-03-04T09:00", "--as=books")
	claim("our-books", "v=result.markets[0].median", "--", "compare", "배", "--date=2026-03-02", "--dataset=books")
	expectAssay(t, author, 0, "4 holds", "claims", "check", "--project", project)

	// The author's disk is lost, and the backup is published.
	backup := t.TempDir()
	expectAssay(t, backup, 1, "has 0 of the", "verify", "--against", author)
	if err := os.CopyFS(backup, os.DirFS(author)); err != nil {
		t.Fatal(err)
	}
	expectAssay(t, backup, 0, "", "verify", "--against", author)
	if err := os.RemoveAll(author); err != nil {
		t.Fatal(err)
	}
	expectAssay(t, backup, 0, "left out: 연락처", "publish", "우리-3월", "--out", filepath.Join(site, "data"))
	web := httptest.NewServer(http.FileServer(http.Dir(site)))
	defer web.Close()
	spec, err := os.ReadFile(filepath.Join(site, "data", "우리-3월.yaml"))
	if err != nil {
		t.Fatal(err)
	}

	stranger := t.TempDir()
	if err := os.CopyFS(stranger, os.DirFS(project)); err != nil {
		t.Fatal(err)
	}
	machine := []string{"HOME=" + t.TempDir(), "ASSAY_MIRROR=", "SITE=" + web.URL + "/data", "DIGEST=" + string(regexp.MustCompile(`sha256:[0-9a-f]{64}`).Find(spec))}
	expectShell(t, stranger, 3, "4 not_checked", "assay claims check", machine...)
	expectShell(t, stranger, 4, "404", `assay pull "$SITE/mistyped.yaml"`, machine...)
	expectShell(t, stranger, 2, "that of a dataset file", `assay pull "$SITE/"`, machine...)
	expectShell(t, stranger, 0, "Cite as", `assay pull "$SITE/우리-3월.yaml?download=1" --digest "$DIGEST"`, machine...)
	expectShell(t, stranger, 0, "4 holds", "assay verify && assay claims check", machine...)
	exported, err := assayProcess(t, filepath.Join(stranger, "data"), "export", "--other-columns").Output()
	if err != nil || !bytes.Contains(exported, []byte("수원,배")) || bytes.Contains(exported, []byte("010-0000")) {
		t.Errorf("the stranger's export lacks the lots, or has the telephone numbers: %v", err)
	}
}

func TestTheManualsBackupInS3(t *testing.T) {
	t.Parallel()
	rclone, dir, buckets := clitest.Program(t, "rclone"), t.TempDir(), t.TempDir()
	env := []string{"RCLONE_CONFIG=" + filepath.Join(dir, "rclone.conf"), "RCLONE_CACHE_DIR=" + t.TempDir(), "AWS_CA_BUNDLE=", "AWS_EC2_METADATA_DISABLED=true"}
	server := exec.CommandContext(t.Context(), rclone, "serve", "s3", "--addr=127.0.0.1:0", "--auth-key=made,up", buckets)
	server.Env = append(os.Environ(), env...)
	log, err := server.StderrPipe()
	if err := cmp.Or(err, server.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // the test's context kills it
	var address string
	for lines := bufio.NewScanner(log); address == "" && lines.Scan(); {
		address = regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(lines.Text())
	}
	if address == "" {
		t.Skip("this rclone cannot serve S3")
	}
	go func() { _, _ = io.Copy(io.Discard, log) }()
	for _, setting := range []string{"TYPE=s3", "PROVIDER=Rclone", "ACCESS_KEY_ID=made", "SECRET_ACCESS_KEY=up", "ENDPOINT=" + address} {
		env = append(env, "RCLONE_CONFIG_BACKUP_"+setting)
	}
	recipe := manualBlock(t, "keeping.md", "rclone copy")
	lines := strings.SplitAfter(recipe, "\n")
	check := strings.Join(lines[2:], "")

	expectShell(t, dir, 0, "has 2 of the 2", "assay sample --days 2 --rows 200\n"+recipe, env...)
	expectShell(t, dir, 0, "has 3 of the 3", "assay sample --days 3 --rows 200\n"+recipe, env...)
	const lose = "rclone purge backup:assay/snapshots/feed=realtime/date=2026-03-03\nrclone purge backup:assay/lots/feed=realtime/date=2026-03-03\n"
	expectShell(t, dir, 1, "lacks the snapshot of 2026-03-03", lose+check, env...)
	expectShell(t, dir, 0, "has 3 of the 3", recipe, env...)
	// Damage to the store does not reach the backup.
	expectShell(t, dir, 0, "immutable file modified.*3 of 3 snapshots are sound", `for f in data/lots/*/date=2026-03-02/*; do echo junk >"$f"; done`+"\n"+
		"if "+lines[1]+"then exit 9; fi\n"+check, env...)
}

func TestTheManualsCollector(t *testing.T) {
	t.Parallel()
	clitest.Program(t, "git")
	clitest.Program(t, "curl")
	var workflow struct {
		Jobs map[string]struct{ Steps []struct{ Name, Run string } }
	}
	if err := yaml.Unmarshal([]byte(manualBlock(t, "keeping.md", "name: collect")), &workflow); err != nil {
		t.Fatal(err)
	}
	steps := map[string]string{}
	for _, step := range workflow.Jobs["collect"].Steps {
		steps[step.Name] = strings.Replace(step.Run, "assay fetch", "assay fetch --rate=0 --retries=0 $SERVER", 1)
	}

	// The replays reach two days further each way. If the oldest day fetched is
	// a Sunday, only an earlier one shows that the feed works; and midnight may pass.
	first := "--from=" + string(lots.DateOf(time.Now()).AddDays(-29))
	feed, remote := t.TempDir(), t.TempDir()
	expectAssay(t, feed, 0, "", "sample", first, "--days=32", "--rows=100")
	whole, failing := startReplay(t, feed), startReplay(t, feed, "--fault=quota-200", "--fault-after=20")
	unreachable := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer unreachable.Close()
	var beats atomic.Int32
	monitor := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { beats.Add(1) }))
	defer monitor.Close()
	expectShell(t, remote, 0, "", `git init -q --bare . && git update-ref HEAD "$(git -c user.name=A -c user.email=a@example.org commit-tree -m Begin "$(git mktree </dev/null)")"`)

	// job runs the steps on a new runner. With no server it is the night's run, which does not fetch.
	job := func(server string, fetched, status int, pattern string) {
		t.Helper()
		runner, env := t.TempDir(), []string{feedKeyVariable + "=any", "SERVER=" + server, "HEARTBEAT_URL=" + monitor.URL, "NO_PROXY=127.0.0.1", "no_proxy=127.0.0.1"}
		expectShell(t, runner, 0, "", `git clone -q "$REMOTE" .`, "REMOTE="+remote)
		if server != "" {
			expectShell(t, runner, fetched, "", steps["Fetch"], env...)
		}
		expectShell(t, runner, 0, "", steps["Keep"], env...)
		expectShell(t, runner, status, pattern, steps["Status"], env...)
	}
	job("--base-url="+unreachable.URL, 4, 1, "holds no such snapshot")
	job(failing, 4, 1, "missing")
	job("", 0, 1, "last good fetch 20.*missing") // the days so far were kept, and the rest never came
	if beats.Load() != 0 {
		t.Error("the monitor was told that all is well")
	}
	job(whole, 0, 0, "nothing needs doing")
	job("", 0, 0, "nothing needs doing")
	if beats.Load() != 2 {
		t.Errorf("the monitor heard %d of 2 good runs", beats.Load())
	}
}
