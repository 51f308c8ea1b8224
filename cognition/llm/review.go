package llm

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"hearsay/cognition"
	"hearsay/npc"
	"hearsay/npc/calendar"
)

// The things that the partner's line may do.
const (
	chatting = "chat"
	inviting = "invitation"
	telling  = "news"
	urging   = "advice"
)

const mostIdeas = 6

type reviewForm struct {
	Line, Idea, Response, Reason, Answer, Liking, Feels string
	Raised                                              []flag
	Imp                                                 number
	Ends                                                flag
}

// Review implements cognition.Mind. A line that holds a new idea takes a second request, to interpret it.
func (m *Mind) Review(ctx context.Context, q *cognition.ReviewQuestion) (cognition.Upshot, error) {
	ideas := partnersIdeas(q, m.language != "")
	p := pageOf(&q.Setting, &q.Self, allowance{})
	p.Partner, p.Heard, p.Said = partnerName(&q.ReplyQuestion), cognition.Tidy(q.Heard(), mostHeard), q.Speech
	before := earlier(&q.ReplyQuestion)
	p.Earlier = lines(before[max(len(before)-4, 0):], 4, func(l npc.Line) string { return lineWords(&q.ReplyQuestion, l) })
	p.Topics = lines(q.Topics, mostTopics, func(t cognition.Subject) string { return subjectWords(&q.Setting, &t, p.Partner) })
	answers := oneOf("yes", "no", "neither")
	all := []string{chatting, inviting, telling, urging}
	kinds := all
	if m.language == "" {
		kinds = couldBe(q, len(ideas.labels) > 1)
	}
	form := fields{{"line", oneOf(kinds...)}}
	if len(ideas.labels) > 1 {
		p.Ideas, form = ideas.labels, append(form, field{"idea", ideas.shape()})
	}
	form = append(form, field{"response", answers}, field{"reason", wordsIfAny(80)})
	if q.Offered > 0 && q.Offered <= len(q.Topics) {
		p.Offered, form = brief(subjectWords(&q.Setting, &q.Topics[q.Offered-1], p.Partner)), append(form, field{"answer", answers})
	}
	if len(p.Topics) > 0 {
		form = append(form, field{"raised", listOf(len(p.Topics), len(p.Topics), yesOrNo())})
	}
	form = append(form, fields{{"liking", warmths()}, {"feels", emotions()}, {"imp", between(1, 10)}, {"ends", yesOrNo()}}...)
	query := query{cognition.KindReview, m.talk, &q.Setting, p, 260, sampling{temperature: 0.1}}
	f, err := ask(ctx, m, query, object(form...), func(f reviewForm) (reviewForm, error) {
		if f.Line = strings.ToLower(f.Line); !slices.Contains(all, f.Line) {
			return f, fmt.Errorf("line must be one of: %s", strings.Join(all, ", "))
		}
		_, err := ideas.optional("ideas", f.Idea)
		return f, err
	})
	if err != nil {
		return cognition.Upshot{}, err
	}
	u := f.upshot(q, m.language != "")
	if f.Line == chatting || q.Heard() == "" {
		u.Response, u.Reason = npc.Chat, ""
	} else {
		u.Invites = f.Line == inviting
		if u.Cites, _ = ideas.find(f.Idea); u.Cites == 0 {
			if u.Notion, err = m.newIdea(ctx, q, f.Line); err != nil {
				return u, err
			}
		}
	}
	return q.Check(u)
}

func (f *reviewForm) upshot(q *cognition.ReviewQuestion, foreign bool) cognition.Upshot {
	u := cognition.Upshot{Answer: move(f.Answer), Warmth: warmth(f.Liking), Emotion: emotion(f.Feels), Importance: f.Imp.rating(), Ends: bool(f.Ends)}
	if u.Response = move(f.Response); !foreign {
		u.Response = borneOut(u.Response, q.Speech)
	}
	if u.Response == npc.Refuse {
		u.Reason = cmp.Or(f.Reason, q.Speech)
	}
	for i, raised := range f.Raised[:min(len(f.Raised), len(q.Topics), mostTopics)] {
		if perhaps, plainly := voices(&q.Setting, q.Speech, &q.Topics[i]); plainly || bool(raised) && (perhaps || foreign) {
			u.Raised = append(u.Raised, i+1)
		}
	}
	return u
}

func move(answer string) npc.Move {
	return map[string]npc.Move{"yes": npc.Agree, "no": npc.Refuse}[strings.ToLower(answer)]
}

// partnersIdeas are the ideas that the partner is likeliest to be passing on.
func partnersIdeas(q *cognition.ReviewQuestion, foreign bool) (ideas menu[npc.IdeaID]) {
	ideas.add("something else", 0)
	heard := partnersWords(&q.ReplyQuestion)
	likeness := func(k cognition.Known) int {
		both, _ := shared(heard, notionWords(&q.Setting, &k.Notion))
		return both
	}
	for _, k := range slices.SortedStableFunc(slices.Values(q.PartnerKnows), func(a, b cognition.Known) int {
		return cmp.Or(cmp.Compare(likeness(b), likeness(a)), cmp.Compare(b.At, a.At))
	}) {
		if len(ideas.labels) <= mostIdeas && (foreign || likeness(k) > 0) {
			ideas.add(notionWords(&q.Setting, &k.Notion), k.Idea)
		}
	}
	return ideas
}

// partnersWords are their last line, after the one before if the villager asked them about that.
func partnersWords(q *cognition.ReplyQuestion) string {
	if n := len(q.Lines); n >= 3 && q.Lines[n-3].Speaker == q.Partner && strings.ContainsAny(q.Lines[n-2].Text, "?？") {
		return q.Lines[n-3].Text + " " + q.Heard()
	}
	return q.Heard()
}

// newIdea is nil for a gathering that has no time or place yet.
func (m *Mind) newIdea(ctx context.Context, q *cognition.ReviewQuestion, line string) (*npc.Notion, error) {
	u := utterance{Setting: &q.Setting, self: &q.Self, author: q.Partner, holder: q.Partner, text: q.Heard()}
	switch line {
	case telling:
		u.kinds = []npc.IdeaKind{npc.Rumour, npc.Opinion}
	case inviting:
		u.kinds, u.text = []npc.IdeaKind{npc.Gathering}, partnersWords(&q.ReplyQuestion)
	case urging:
		u.kinds, u.holder = []npc.IdeaKind{npc.Goal}, q.ID
	}
	if when, _ := calendar.FindPhrase(u.text, q.Now); line != inviting && (when.From > q.Now || m.language != "") {
		u.kinds = append(u.kinds, npc.Gathering)
	}
	meant, err := m.understand(ctx, &u)
	if err != nil || meant.Unclear != "" {
		return nil, err
	}
	return &meant.Notion, nil
}
