// Package model is the client of a language model behind an OpenAI-compatible
// address: Ollama, llama.cpp or a hosted provider.
//
// A [Client] keeps nothing between requests. [Client.Pick] returns tool calls
// and drops the model's prose, so its callers cannot show any; [Client.Say]
// exists to measure that prose. No error quotes a reply, an address or a key.
// The OPENAI_* variables are not read, so a key meant for another program is
// never sent anywhere.
package model

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/sashabaranov/go-openai"
)

// DefaultURL is the address of Ollama on this machine.
const DefaultURL = "http://127.0.0.1:11434/v1"

// Bounds on a reply, well above what a tool call or a short answer takes.
const (
	DefaultMaxTokens = 1024
	maxReplyBytes    = 1 << 20
)

// Temperature is sent with each request, since servers differ and Ollama's default is 1. It is
// low so that the model follows the question, and above zero so that a retry can differ.
const Temperature = 0.2

// ErrCut comes with a reply that was cut at the token cap, as a thinking model's may be.
var ErrCut = errors.New("the model's reply was cut at the token cap")

// ErrGarbled is a reply that could not be read. Asking again may help.
var ErrGarbled = errors.New("the model's reply could not be read")

// Options name a model and its server.
type Options struct {
	Name    string
	URL     string
	Key     string        // sent as a bearer token, if not empty
	Timeout time.Duration // for each request
	// MaxTokens caps a reply. Zero means [DefaultMaxTokens].
	MaxTokens int
}

// A Client asks one model. It is safe for concurrent use.
type Client struct {
	options Options
	chat    *openai.Client
}

// New checks the options. It makes no request.
func New(o Options) (*Client, error) {
	address, err := url.Parse(o.URL)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return nil, errors.New("the model's address is not a URL; write it as " + DefaultURL)
	}
	if o.Timeout <= 0 {
		return nil, errors.New("the model's timeout must be above zero, such as 60s")
	}
	if address.Path == "" || address.Path == "/" {
		address.Path = "/v1"
	}
	o.MaxTokens = cmp.Or(o.MaxTokens, DefaultMaxTokens)
	address.RawQuery, address.Fragment = "", ""
	config := openai.DefaultConfig(o.Key)
	config.BaseURL, config.HTTPClient = address.String(), strictHTTP{}
	return &Client{o, openai.NewClientWithConfig(config)}, nil
}

// Pick returns the tool calls that the model makes, which may be none.
func (c *Client) Pick(ctx context.Context, r Request) ([]Call, error) {
	message, err := c.complete(ctx, r)
	var calls []Call
	for _, call := range message.ToolCalls {
		calls = append(calls, Call{Tool: call.Function.Name, Arguments: call.Function.Arguments})
	}
	return calls, err
}

// Say returns the model's own words.
func (c *Client) Say(ctx context.Context, r Request) (string, error) {
	message, err := c.complete(ctx, r)
	return message.Content, err
}

func (c *Client) complete(ctx context.Context, r Request) (openai.ChatCompletionMessage, error) {
	ctx, cancel := context.WithTimeout(ctx, c.options.Timeout)
	defer cancel()
	send := c.chat.CreateChatCompletion
	if r.Stream {
		send = c.stream
	}
	request := r.chatRequest(c.options)
	reply, err := send(ctx, request)
	// Ollama reads only max_tokens, and some hosted providers refuse a request that has it, or a temperature.
	if errors.Is(err, statusError(http.StatusBadRequest)) || errors.Is(err, openai.ErrReasoningModelMaxTokensDeprecated) {
		request.MaxTokens, request.Temperature = 0, 0 //nolint:staticcheck // deprecated by OpenAI, and not by Ollama
		reply, err = send(ctx, request)
	}
	if err != nil || len(reply.Choices) == 0 {
		return openai.ChatCompletionMessage{}, explain(ctx, err)
	}
	if reply.Choices[0].FinishReason == openai.FinishReasonLength {
		err = ErrCut
	}
	return reply.Choices[0].Message, err
}

// stream asks for the reply in pieces, and joins them.
func (c *Client) stream(ctx context.Context, request openai.ChatCompletionRequest) (whole openai.ChatCompletionResponse, err error) {
	chunks, err := c.chat.CreateChatCompletionStream(ctx, request)
	if err != nil {
		return whole, err
	}
	var message openai.ChatCompletionMessage
	var finish openai.FinishReason
	for {
		chunk, err := chunks.Recv()
		if errors.Is(err, io.EOF) {
			return whole, chunks.Close()
		} else if err != nil {
			return whole, errors.Join(err, chunks.Close())
		}
		for _, choice := range chunk.Choices {
			message.Content += choice.Delta.Content
			message.ToolCalls = joinCalls(message.ToolCalls, choice.Delta.ToolCalls)
			finish = cmp.Or(choice.FinishReason, finish)
			whole.Choices = []openai.ChatCompletionChoice{{Message: message, FinishReason: finish}}
		}
	}
}

// joinCalls adds each piece to the call with the same index, or starts a new call.
func joinCalls(calls, pieces []openai.ToolCall) []openai.ToolCall {
	for _, piece := range pieces {
		piece.Index = cmp.Or(piece.Index, new(0))
		if i := slices.IndexFunc(calls, func(c openai.ToolCall) bool { return *c.Index == *piece.Index }); i < 0 {
			calls = append(calls, piece)
		} else {
			calls[i].Function.Name += piece.Function.Name
			calls[i].Function.Arguments += piece.Function.Arguments
		}
	}
	return calls
}

// A statusError is the HTTP status of a request that failed.
type statusError int

func (s statusError) Error() string {
	hint := map[statusError]string{
		http.StatusUnauthorized: "; check the key",
		http.StatusForbidden:    "; check the key",
		http.StatusNotFound:     "; check the model's name and address",
		http.StatusBadRequest:   "; check that the model can call tools",
	}[s]
	return fmt.Sprintf("the model's server answered with status %d%s", int(s), hint)
}

// strictHTTP sends a request once. It follows no redirect, bounds the reply, and
// drops the body of a failure unread.
type strictHTTP struct{}

func (strictHTTP) Do(r *http.Request) (*http.Response, error) {
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	reply, err := client.Do(r)
	if err != nil {
		return nil, err
	}
	if reply.StatusCode != http.StatusOK {
		return nil, errors.Join(statusError(reply.StatusCode), reply.Body.Close())
	}
	reply.Body = http.MaxBytesReader(nil, reply.Body, maxReplyBytes)
	return reply, nil
}

// explain replaces an error, which may quote the model, with a fixed message.
func explain(ctx context.Context, err error) error {
	status, _ := errors.AsType[statusError](err)
	_, unreachable := errors.AsType[net.Error](err)
	switch {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return errors.New("the model did not answer in time")
	case ctx.Err() != nil:
		return ctx.Err()
	case status == http.StatusInternalServerError: // llama.cpp's answer to a tool call that it cannot parse
		return fmt.Errorf("%w: %w", ErrGarbled, status)
	case status != 0:
		return status
	case errors.Is(err, openai.ErrReasoningToolsRequireResponses), errors.Is(err, openai.ErrChatCompletionInvalidModel):
		return errors.New("the model cannot call tools through chat completions; choose another")
	case unreachable:
		return errors.New("the model's server could not be reached; check that it runs at the address given")
	}
	return ErrGarbled
}
