package llm

import (
	"hearsay/npc"
	"hearsay/npc/calendar"
)

// slot is one part of a day that is yet to be planned. Code divides the day and the model fills it in, so
// that it does no clock arithmetic.
type slot struct {
	from, to calendar.Time
	// usually is what their routine has there. A model may plan otherwise.
	usually npc.Activity
}

// open reports whether the model has any say in the slot.
func (s slot) open() bool { return s.usually != npc.Rising && s.usually != npc.Retiring }

func (s slot) key() string { return s.from.Clock() + "_" + s.name() }

func (s slot) name() string {
	switch {
	case s.usually == npc.Leisure:
		return "free"
	case s.usually == npc.Meal && s.from.MinuteOfDay() < 16*60:
		return "lunch"
	case s.usually == npc.Meal:
		return "supper"
	}
	return string(s.usually)
}

// doing words the slots that are the same for everyone.
func (s slot) doing() string {
	switch minute := s.from.MinuteOfDay(); {
	case s.usually == npc.Rising:
		return "getting up and having breakfast"
	case s.usually == npc.Retiring:
		return "getting ready for bed"
	case s.usually != npc.Meal:
		return ""
	case minute < 11*60+30, minute >= 16*60 && minute < 17*60+30:
		return "having an early " + s.name()
	}
	return "having " + s.name()
}

const (
	grain       = 5 * calendar.Minute
	shortest    = 30 * calendar.Minute
	mealLength  = 45 * calendar.Minute
	longestFree = 3 * calendar.Hour
	mostSlots   = 14
)

// timetable divides a day at getting up, shifts, meals and bedtime.
func timetable(day npc.Span, routine *npc.Routine) (slots []slot) {
	lunch, supper := mealtime(day.From.At(12*60+30), routine), mealtime(day.From.At(18*60+30), routine)
	usually := func(t calendar.Time) npc.Activity {
		switch {
		case lunch.Holds(t) || supper.Holds(t):
			return npc.Meal
		case routine.Working(t):
			return npc.Work
		case t < day.From+mealLength:
			return npc.Rising
		}
		return npc.Leisure
	}
	bedtime := max(day.To-shortest, day.From)
	for t := day.From; t < bedtime && len(slots) < mostSlots-1; t += grain {
		now, n := usually(t), len(slots)
		if now == npc.Leisure && n > 0 && (t+shortest > bedtime || usually(t+shortest-grain) != now) {
			continue // too little time to go anywhere
		}
		if n == 0 || slots[n-1].usually != now || now == npc.Leisure && t-slots[n-1].from >= longestFree {
			slots = append(slots, slot{from: t, usually: now})
		}
	}
	slots = append(slots, slot{bedtime, day.To, npc.Retiring})
	for i := range slots[1:] {
		slots[i].to = slots[i+1].from
	}
	return slots
}

// mealtime is the free time nearest to the usual hour, or else a break from work at that hour.
func mealtime(usual calendar.Time, routine *npc.Routine) npc.Span {
	for off := calendar.Time(0); off <= 2*calendar.Hour; off += grain {
		for _, from := range []calendar.Time{usual - off, usual + off} {
			if !routine.Working(from) && !routine.Working(from+mealLength-grain) {
				return npc.Span{From: from, To: from + mealLength}
			}
		}
	}
	return npc.Span{From: usual, To: usual + mealLength}
}
