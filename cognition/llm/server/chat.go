package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/sashabaranov/go-openai"

	"hearsay/cognition"
)

const (
	// mostAnswer is the longest answer, thinking included, in bytes.
	mostAnswer = 64 << 10
	// mostStreamed is the longest streamed answer, thinking apart.
	mostStreamed = 2 << 10
	// mostRewordings bounds the retries for parameters that a server refuses.
	mostRewordings = 6
)

// The roles of a Message.
const (
	System    = openai.ChatMessageRoleSystem
	User      = openai.ChatMessageRoleUser
	Assistant = openai.ChatMessageRoleAssistant
)

// Message is one turn of a prompt.
type Message struct {
	Role string `json:"role"`
	Text string `json:"text"`
}

// Request is a prompt.
type Request struct {
	// Name is the kind of question.
	Name     string
	Messages []Message
	// Schema is the JSON Schema of the answer, or nil for plain text.
	Schema      json.RawMessage
	MaxTokens   int
	Temperature float32
	// Penalty, if set, discourages the model from saying the same words again.
	Penalty float32
	// Stream, if set, is called with all of the answer so far.
	Stream func(string)
	// Accept, if set, judges the answer. Its error is traced and returned.
	Accept func(Reply) error
}

// Reply is what the model wrote.
type Reply struct {
	// Text has any thinking removed.
	Text string
	// Reasoning is the thinking that was sent apart, where some servers put the answer too.
	Reasoning string
	// Cut is set if the model ran into the token limit.
	Cut bool
	Spend
	FirstWord, Took time.Duration
}

// Tokens estimates how many tokens a prompt is, erring high.
func Tokens(messages ...Message) int {
	n := 0
	for _, m := range messages {
		n += 4 + (len(m.Text)+2)/3
	}
	return n
}

// Chat puts a request, and tries again only if the server refuses a parameter that it can do without.
// A failure of the server is a *cognition.Fault.
func (c *Client) Chat(ctx context.Context, r Request) (Reply, error) {
	for i := 0; ; i++ {
		extra, limit := c.dialect.word(r)
		reply, err := c.attempt(ctx, r, extra, limit)
		var refused *refusal
		if i == mostRewordings || !errors.As(err, &refused) || !c.dialect.learn(refused, extra) {
			return reply, err
		}
	}
}

func (c *Client) attempt(ctx context.Context, r Request, extra parameters, limit int) (Reply, error) {
	if err := cognition.Permit(ctx); err != nil {
		return Reply{}, err
	}
	prompt := Tokens(r.Messages...) + len(r.Schema)/3
	held, err := c.meter.reserve(c.Endpoint, prompt+limit)
	if err != nil {
		return Reply{}, err
	}
	patience := c.patience()
	timed, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	in := &incoming{began: time.Now(), stream: r.Stream, key: c.Key, muses: c.muses.Load()}
	err = in.receive(timed, c, r, extra)
	reply := in.reply(prompt, err)
	reply.Spend = c.meter.settle(ctx, c.Endpoint, held, reply.Spend)
	if err != nil {
		err = c.explain(ctx, cmp.Or(timed.Err(), err), patience)
	} else {
		c.warm.Store(true)
		c.muses.Store(strings.Contains(in.content.String(), thinkClose))
		if reply.Cut && (in.reasoning.Len() > 0 || in.thought || strings.Contains(in.content.String(), thinkOpen)) {
			c.dialect.sawThinking()
		}
		if r.Accept != nil {
			err = r.Accept(reply)
		}
	}
	c.trace.write(c.Model, r, c.Key.scrub(in.content.String()), reply, err)
	return reply, err
}

// chunk is a whole reply, or a piece of a streamed one, with the fields that go-openai leaves out.
type chunk struct {
	Choices []struct {
		Message, Delta struct {
			Content, Reasoning string
			ReasoningContent   string `json:"reasoning_content"`
		}
		FinishReason openai.FinishReason `json:"finish_reason"`
	}
	Usage *struct {
		openai.Usage
		Cost *float64
	}
}

// incoming is a reply as it arrives.
type incoming struct {
	began              time.Time
	stream             func(string)
	key                Key
	content, reasoning strings.Builder
	finish             openai.FinishReason
	chosen, thought    bool
	muses              bool // as for a Client
	spend              Spend
	firstWord          time.Duration
}

func (in *incoming) receive(ctx context.Context, c *Client, r Request, extra parameters) error {
	req := openai.ChatCompletionRequest{Model: c.Model}
	for _, m := range r.Messages {
		req.Messages = append(req.Messages, openai.ChatCompletionMessage{Role: m.Role, Content: m.Text})
	}
	x := &exchange{extra: extra, most: mostReply}
	if r.Stream == nil {
		if _, err := c.api(x).CreateChatCompletion(ctx, req); err != nil {
			return err
		}
		return in.addWhole(x.body)
	}
	stream, err := c.api(x).CreateChatCompletionStream(ctx, req)
	if err != nil {
		return err
	}
	defer stream.Close()
	if x.body != nil { // the server does not stream
		return in.addWhole(x.body)
	}
	for {
		data, err := stream.RecvRaw()
		switch {
		case err != nil && in.finish != "":
			return nil //nolint:nilerr // only the usage can be missing
		case errors.Is(err, io.EOF):
			return errCut
		case err != nil:
			return err
		}
		if err := cmp.Or(faultIn(data), in.add(data)); err != nil {
			return err
		}
	}
}

func (in *incoming) addWhole(body []byte) error {
	err := in.add(body)
	if err == nil && !in.chosen {
		return errGarbled
	}
	return err
}

func (in *incoming) add(data []byte) error {
	var c chunk
	if err := json.Unmarshal(data, &c); err != nil {
		return errGarbled
	}
	if u := c.Usage; u != nil {
		in.spend = Spend{PromptTokens: max(u.PromptTokens, 0), CompletionTokens: max(u.CompletionTokens, 0)}
		if u.PromptTokensDetails != nil {
			in.spend.CachedTokens = u.PromptTokensDetails.CachedTokens
		}
		if u.Cost != nil {
			in.spend.Cost, in.spend.Priced = *u.Cost, true
		}
		in.thought = u.CompletionTokensDetails != nil && u.CompletionTokensDetails.ReasoningTokens > 0
	}
	if len(c.Choices) == 0 {
		return nil
	}
	choice := c.Choices[0]
	words := choice.Message.Content + choice.Delta.Content
	in.content.WriteString(words)
	in.reasoning.WriteString(cmp.Or(choice.Message.Reasoning, choice.Message.ReasoningContent, choice.Delta.Reasoning, choice.Delta.ReasoningContent))
	in.chosen, in.finish = true, cmp.Or(choice.FinishReason, in.finish)
	switch {
	case in.finish == "error":
		return newRefusal(200, nil, nil)
	case in.content.Len()+in.reasoning.Len() > mostAnswer:
		return ErrHuge
	case words == "" || in.stream == nil:
		return nil
	}
	switch text := in.text(); {
	case len(text) > mostStreamed:
		return ErrHuge
	case in.muses && !strings.Contains(in.content.String(), thinkClose):
	case text != "":
		in.firstWord = cmp.Or(in.firstWord, time.Since(in.began))
		in.stream(text)
	}
	return nil
}

func (in *incoming) text() string { return in.key.scrub(withoutThinking(in.content.String())) }

// reply estimates the usage where the server may have worked on a request and not said how much.
func (in *incoming) reply(prompt int, err error) Reply {
	r := Reply{Text: in.text(), Reasoning: in.key.scrub(in.reasoning.String()), Cut: in.finish == openai.FinishReasonLength,
		Spend: in.spend, FirstWord: in.firstWord, Took: time.Since(in.began)}
	var refused *refusal
	if unsent(err) {
		return r
	}
	if r.PromptTokens == 0 && (in.chosen || !errors.As(err, &refused)) {
		r.PromptTokens, r.CompletionTokens = prompt, (in.content.Len()+in.reasoning.Len())/3
	}
	r.Calls = 1
	return r
}

const thinkOpen, thinkClose = "<think>", "</think>"

// withoutThinking keeps what follows the last closing tag, since some servers send no opening one. It
// holds back an unfinished thought, and what may be the start of a tag.
func withoutThinking(text string) string {
	if i := strings.LastIndex(text, thinkClose); i >= 0 {
		text = text[i+len(thinkClose):]
	}
	text, _, _ = strings.Cut(text, thinkOpen)
	if i := strings.LastIndexByte(text, '<'); i >= 0 && (strings.HasPrefix(thinkOpen, text[i:]) || strings.HasPrefix(thinkClose, text[i:])) {
		text = text[:i]
	}
	return strings.TrimSpace(text)
}
