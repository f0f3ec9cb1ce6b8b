package mcp_test

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"

	"example.org/assay/cmd/advisor/internal/advisortest"
	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/advisor/internal/mcp"
)

func TestASessionLineByLine(t *testing.T) {
	a := agent.New(agent.Options{Store: advisortest.Season(t, "2026-08-10"), Now: advisortest.Now})
	in, toServer := io.Pipe()
	fromServer, out := io.Pipe()
	stopped := make(chan error, 1)
	go func() {
		stopped <- mcp.Serve(t.Context(), a, in, out, "test", func(err error) { t.Error(err) })
		_ = out.Close()
	}()
	replies := bufio.NewReader(fromServer)
	compare := func(id int, arguments string) string {
		return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":"compare_markets","arguments":%s}}`, id, arguments)
	}
	for _, step := range [][2]string{
		{`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test","version":"1"}}}`, `"serverInfo"`},
		{`{"jsonrpc":"2.0","method":"notifications/initialized"}` + "\n\n" + `{"jsonrpc":`, `"id":null,"error":{"code":-32700`},
		{"hello", "-32700"},
		{strings.Repeat("x", 3<<20), "-32700"},
		{`{"id":2}`, "-32600"},
		{`[{"jsonrpc":"2.0","id":2,"method":"ping"}]`, "-32600"},
		{`[]`, "-32600"},
		{`{"jsonrpc":"2.0","id":3,"method":"tools/list"} `, `"markets":{"type":"array"`},
		{`{"jsonrpc":"2.0","id":31,"method":"tools/list"}`, `"properties":{},"type":"object"},"name":"list_holdings"`},
		{compare(4, `{"product":"포도","markets":null}`), `"verdict":"answer"`},
		{compare(6, `{"product":"포도","trend":true}`), `"intent":"trend"`},
		{compare(5, `{"product":"포도","markets":["구미","가락"],"recent":true,"origin":"김천","grade":"특품"}`), "포도 김천산 특등급, 품종·포장·산지가 같은 물건끼리 비교했습니다. 서울가락 쪽이 구미보다 25%"},
	} {
		if _, err := fmt.Fprintln(toServer, step[0]); err != nil {
			t.Fatal(err)
		}
		if reply, err := replies.ReadString('\n'); err != nil || !strings.Contains(reply, step[1]) {
			t.Fatalf("%.80s gets %.2000s, %v; want %s", step[0], reply, err, step[1])
		}
	}
	_ = toServer.Close()
	if err := <-stopped; err != nil {
		t.Error(err)
	}
}
