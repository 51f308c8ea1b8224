package llm

import (
	"context"
	"errors"
	"slices"
	"strings"

	"hearsay/cognition"
	"hearsay/cognition/llm/server"
	"hearsay/npc"
	"hearsay/npc/calendar"
)

const (
	mostTurns  = 12
	mostTopics = 3
	// mostHeard is the longest line of the player's that a prompt takes whole, in characters.
	mostHeard = 1000
)

// Reply implements cognition.Mind.
func (m *Mind) Reply(ctx context.Context, q *cognition.ReplyQuestion, draft func(string)) (speech string, err error) {
	p := replyPage(q)
	if strange := unheardOf(q, p); m.language == "" && len(strange) > 0 {
		p.Notes = []string{brief(`You know nothing about "` + strings.Join(strange, " ") + `". Say that this is the first you have heard of it.`)}
	}
	r, err := m.request(query{cognition.KindReply, m.talk, &q.Setting, p, 160, sampling{temperature: 0.4}})
	if err != nil {
		return "", err
	}
	names := []string{q.Name, p.Partner}
	r.Stream = func(text string) {
		text = unechoed(text, p.Heard)
		// Until there is more, the first words of a line may turn out to be someone's name and a colon.
		if i := strings.LastIndexByte(text, '\n'); i >= 0 && len(strings.Fields(text[i:])) <= 3 {
			text = text[:i]
		}
		if said := unrepeated(spoken(text, names), nil); said != "" && !strings.HasPrefix(q.Name, said) && !structured(text) {
			draft(cognition.Tidy(said, cognition.MaxSpeech))
		}
	}
	r.Accept = func(reply server.Reply) error {
		said := unrepeated(spoken(unechoed(reply.Text, p.Heard), names), nil)
		switch {
		case structured(reply.Text):
			return unusable{errors.New("it was not speech")}
		case reply.Cut || len(said) > cognition.MaxSpeech:
			said = wholeSentences(said, cognition.MaxSpeech)
		}
		if speech, err = q.Check(said); err != nil {
			return unusable{err}
		}
		return nil
	}
	err = twice(ctx, m.talk, r, func(r *server.Request, _ error) {
		r.Messages = slices.Clone(r.Messages)
		r.Messages[0].Text += "\nAnswer with a sentence or two of plain speech."
	})
	return speech, err
}

// replyPage keeps what depends on the partner's line out of the first message, which a server can then cache.
func replyPage(q *cognition.ReplyQuestion) *page {
	in, heard := &q.Setting, cognition.Tidy(q.Heard(), mostHeard)
	p := pageOf(in, &q.Self, allowance{biography: 6, ties: 6, plan: 4}, q.Partner)
	p.Facts = slices.Concat(recollections(q, p.Me.Biography), whoTheyAre(in, &q.Self, heard))
	if !invited(q) { // their inclination has weighed the plan already
		p.Facts = append(p.Facts, planAround(in, &q.Self, heard)...)
	}
	p.Me.inFirstPerson(in, &q.Self)
	p.Partner, p.Heard, p.turns, p.Notes = partnerName(q), heard, turns(q), inclination(q)
	p.Topics = lines(q.Topics[:min(len(q.Topics), mostTopics)], mostTopics, func(t cognition.Subject) string {
		if invited(q) || t.Source.From == q.Partner && t.Source.How == npc.Told {
			return "" // an invitation wants an answer, and nobody needs their own news back
		}
		return subjectWords(in, &t, p.Partner)
	})
	return p
}

// unechoed drops the partner's line from an answer that copies it out before replying. A short one may be
// meant: "Hello" answers "Hello".
func unechoed(text, heard string) string {
	if len(strings.Fields(heard)) < 4 {
		return text
	}
	return strings.TrimPrefix(strings.TrimSpace(text), heard)
}

// structured reports whether a reply is data, code or a web page rather than speech.
func structured(text string) bool { return strings.IndexAny(text, "{`<") == 0 }

func partnerName(q *cognition.ReplyQuestion) string {
	if q.Partner == npc.Nobody {
		return "Interviewer"
	}
	return brief(q.Cast.Name(q.Partner))
}

// earlier is the conversation before the line that is to be answered.
func earlier(q *cognition.ReplyQuestion) []npc.Line {
	said := q.Lines
	if q.Heard() != "" {
		said = said[:len(said)-1]
	}
	return said[max(len(said)-mostTurns, 0):]
}

func lineWords(q *cognition.ReplyQuestion, l npc.Line) string {
	name := partnerName(q)
	if l.Speaker != q.Partner {
		name = q.Cast.Name(l.Speaker)
	}
	return name + ": " + cognition.Tidy(l.Text, cognition.MaxSpeech)
}

// turns alternate, starting with the user's and ending with the model's, as some chat templates insist.
func turns(q *cognition.ReplyQuestion) (messages []server.Message) {
	for _, l := range earlier(q) {
		m := server.Message{Role: server.User, Text: lineWords(q, l)}
		if l.Speaker == q.ID {
			m = server.Message{Role: server.Assistant, Text: cognition.Tidy(l.Text, cognition.MaxSpeech)}
		}
		switch n := len(messages); {
		case n > 0 && messages[n-1].Role == m.Role:
			messages[n-1].Text += "\n" + m.Text
		case n == 0 && m.Role == server.Assistant:
			messages = append(messages, server.Message{Role: server.User, Text: "(You speak first.)"}, m)
		default:
			messages = append(messages, m)
		}
	}
	if len(messages)%2 == 1 {
		messages = append(messages, server.Message{Role: server.Assistant, Text: "…"})
	}
	return messages
}

// inclination is how they lean if the partner's line, which names a time to come, is an invitation.
func inclination(q *cognition.ReplyQuestion) []string {
	when, ok := calendar.FindPhrase(q.Heard(), q.Now)
	if !ok || q.Partner == npc.Nobody || when.From <= q.Now {
		return nil
	}
	n := npc.Notion{Kind: npc.Gathering, Owner: q.Partner, When: npc.Span{From: when.From, To: when.From + cognition.UsualLength}}
	if named := namedBuildings(&q.Setting, &q.Self, q.Heard()); len(named) > 0 {
		n.Where = named[0]
	}
	if i := slices.IndexFunc(q.PartnerKnows, func(k cognition.Known) bool { return k.When.From == when.From }); i >= 0 {
		n = q.PartnerKnows[i].Notion
	}
	lead := "If this is an invitation, "
	if invited(q) {
		lead = partnerName(q) + " is inviting you. Give your answer: "
	}
	if l := q.Lean(&q.Setting, npc.Invite, q.Partner, &n); !l.Yes {
		return []string{brief(lead + "you would rather decline, thinking: " + l.Reason + ".")}
	}
	return []string{lead + "you are free then and would like to accept."}
}
