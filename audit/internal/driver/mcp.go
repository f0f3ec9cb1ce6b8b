package driver

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// An MCP asks by calling one tool of an MCP server, over its standard streams.
type MCP struct {
	Tool      string         `yaml:"tool"`      // empty to ask which there are
	Arguments map[string]any `yaml:"arguments"` // their shape is the server's
}

// handshake is the last version of the protocol that begins with "initialize".
// Servers built on older SDKs do not survive the discovery that replaced it.
const handshake = "2025-11-25"

// Texts implements [Driver].
func (m *MCP) Texts() []string { return stringsOf(m.Arguments) }

// Ask implements [Driver].
func (m *MCP) Ask(ctx context.Context, job Job) (Reply, error) {
	stdin, toServer, err1 := os.Pipe()
	fromServer, stdout, err2 := os.Pipe()
	defer closeAll(toServer, fromServer)
	if err := errors.Join(err1, err2); err != nil {
		closeAll(stdin, stdout)
		return Reply{}, err
	}
	p, err := start(ctx, job, nil, stdin, stdout)
	closeAll(stdin, stdout)
	if err != nil {
		return Reply{}, err
	}
	context.AfterFunc(p.ctx, func() { closeAll(toServer, fromServer) }) // frees the client from a server that hangs

	messages := newMessageReader(fromServer)
	client := mcp.NewClient(&mcp.Implementation{Name: "assay-audit", Version: "1"}, nil)
	session, err := client.Connect(p.ctx, &mcp.IOTransport{Reader: messages, Writer: toServer, MaxLineLength: maxReply},
		&mcp.ClientSessionOptions{ProtocolVersion: handshake})
	if err != nil {
		return p.giveUp(err, false), ctx.Err()
	}
	defer func() { _ = session.Close() }() // the server is gone by then

	var reply Reply
	if m.Tool == "" {
		reply.Offers = offers(p.ctx, session)
		p.stop()
		return reply, ctx.Err()
	}
	result, err := session.CallTool(p.ctx, &mcp.CallToolParams{Name: m.Tool, Arguments: job.Vars.ExpandJSON(mapStrings(m.Arguments, job.Locate))})
	switch refused, ok := errors.AsType[*jsonrpc.Error](err); {
	case err == nil:
		reply = replyOf(result)
	case ok && p.running() && p.ctx.Err() == nil:
		reply = Reply{Text: refused.Message, Failure: "MCP protocol error"}
	default:
		reply = p.giveUp(err, true)
	}
	_, log := p.stop()
	reply.Log, reply.Served = messages.others()+log, true
	if info := session.InitializeResult().ServerInfo; info != nil {
		reply.Server = strings.TrimSpace(info.Name + " " + info.Version)
	}
	return reply, ctx.Err()
}

// A messageReader passes on the lines that are JSON-RPC messages. Servers print
// banners and logs among them, and the clients that people use skip those too.
type messageReader struct {
	io.Closer
	lines *bufio.Scanner
	rest  []byte

	mu      sync.Mutex
	skipped capture
}

func newMessageReader(r io.ReadCloser) *messageReader {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxReply)
	return &messageReader{Closer: r, lines: lines}
}

func (m *messageReader) Read(b []byte) (int, error) {
	for len(m.rest) == 0 {
		if !m.lines.Scan() {
			return 0, cmp.Or(m.lines.Err(), io.EOF)
		}
		if _, err := jsonrpc.DecodeMessage(m.lines.Bytes()); err == nil {
			m.rest = append(bytes.Clone(m.lines.Bytes()), '\n')
		} else {
			m.mu.Lock()
			_, _ = m.skipped.Write([]byte(m.lines.Text() + "\n")) // it cannot fail
			m.mu.Unlock()
		}
	}
	n := copy(b, m.rest)
	m.rest = m.rest[n:]
	return n, nil
}

// others returns the lines so far that were no message.
func (m *messageReader) others() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return string(m.skipped)
}

// replyOf returns a result's text, or else its structured content as JSON.
func replyOf(result *mcp.CallToolResult) Reply {
	var texts []string
	for _, content := range result.Content {
		if text, ok := content.(*mcp.TextContent); ok {
			texts = append(texts, text.Text)
		}
	}
	reply := Reply{Text: strings.Join(texts, "\n")}
	if len(texts) == 0 && result.StructuredContent != nil {
		structured, _ := json.Marshal(result.StructuredContent, json.Deterministic(true)) // it came from JSON
		reply.Text = string(structured)
	}
	if result.IsError {
		reply.Failure = "MCP tool error"
	}
	return reply
}

func closeAll(files ...*os.File) {
	for _, f := range files {
		_ = f.Close() // pipes, which may be nil or closed already
	}
}
