package model

import (
	"encoding/json"

	"github.com/sashabaranov/go-openai"
)

// A Request is a whole conversation.
type Request struct {
	Instructions string
	Question     string
	Tools        []Tool
	// Made, if set, is a call that the model is told it made, and Result is
	// what the tool returned.
	Made   Call
	Result string
	Stream bool // ask for the reply in pieces
}

// A Tool is a function that the model may call.
type Tool struct {
	Name, Description string
	Schema            string // of its arguments, as JSON Schema
}

// A Call is a model's call of a tool. Both fields are the model's own text.
type Call struct {
	Tool      string
	Arguments string // JSON, if the model wrote it well
}

func (r Request) chatRequest(o Options) openai.ChatCompletionRequest {
	chat := openai.ChatCompletionRequest{
		Model: o.Name, MaxTokens: o.MaxTokens, MaxCompletionTokens: o.MaxTokens, Temperature: Temperature,
		Messages: []openai.ChatCompletionMessage{{Role: "system", Content: r.Instructions}, {Role: "user", Content: r.Question}},
	}
	for _, tool := range r.Tools {
		function := openai.FunctionDefinition{Name: tool.Name, Description: tool.Description, Parameters: json.RawMessage(tool.Schema)}
		chat.Tools = append(chat.Tools, openai.Tool{Type: openai.ToolTypeFunction, Function: &function})
	}
	if r.Made != (Call{}) {
		const id = "call00001" // some chat templates insist on nine characters
		call := openai.ToolCall{ID: id, Type: openai.ToolTypeFunction, Function: openai.FunctionCall{Name: r.Made.Tool, Arguments: r.Made.Arguments}}
		chat.Messages = append(chat.Messages,
			openai.ChatCompletionMessage{Role: "assistant", ToolCalls: []openai.ToolCall{call}},
			openai.ChatCompletionMessage{Role: "tool", Content: r.Result, ToolCallID: id})
	}
	return chat
}
