#include "text/plural.h"

#include "base/numbers.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct Evaluation {
    const char *at;
    uint64_t count;
    bool failed;
} Evaluation;

typedef enum Operator {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    PLUS,
    MINUS,
    TIMES,
    OVER,
    MODULO,
} Operator;

static const struct {
    const char *sign;
    int precedence;
} OPERATORS[] = {
    [OR] = {"||", 1},      [AND] = {"&&", 2},      [EQUAL] = {"==", 3}, [UNEQUAL] = {"!=", 3},
    [AT_MOST] = {"<=", 4}, [AT_LEAST] = {">=", 4}, [LESS] = {"<", 4},   [MORE] = {">", 4},
    [PLUS] = {"+", 5},     [MINUS] = {"-", 5},     [TIMES] = {"*", 6},  [OVER] = {"/", 6},
    [MODULO] = {"%", 6},
};

static bool take(Evaluation *evaluation, const char *sign)
{
    evaluation->at += strspn(evaluation->at, " \t");
    bool is_next = strncmp(evaluation->at, sign, strlen(sign)) == 0;
    evaluation->at += is_next ? strlen(sign) : 0;
    return is_next;
}

static uint64_t apply(Operator operation, uint64_t a, uint64_t b)
{
    const uint64_t results[] = {
        [OR] = a || b,
        [AND] = a && b,
        [EQUAL] = a == b,
        [UNEQUAL] = a != b,
        [AT_MOST] = a <= b,
        [AT_LEAST] = a >= b,
        [LESS] = (a < b),
        [MORE] = (a > b),
        [PLUS] = a + b,
        [MINUS] = a - b,
        [TIMES] = a * b,
        [OVER] = b ? a / b : 0,
        [MODULO] = b ? a % b : 0,
    };
    return results[operation];
}

static uint64_t choice(Evaluation *evaluation);

static uint64_t operand(Evaluation *evaluation)
{
    if (take(evaluation, "!")) {
        return !operand(evaluation);
    }
    if (take(evaluation, "n")) {
        return evaluation->count;
    }
    if (take(evaluation, "(")) {
        uint64_t value = choice(evaluation);
        evaluation->failed |= !take(evaluation, ")");
        return value;
    }
    evaluation->failed |= !isdigit((unsigned char)*evaluation->at);
    char *end = NULL;
    uint64_t value = strtoull(evaluation->at, &end, 10);
    evaluation->at = end;
    return value;
}

static uint64_t operations(Evaluation *evaluation, int least_precedence)
{
    uint64_t value = operand(evaluation);
    for (size_t i = 0; i < COUNT_OF(OPERATORS) && !evaluation->failed;) {
        if (OPERATORS[i].precedence >= least_precedence && take(evaluation, OPERATORS[i].sign)) {
            value = apply((Operator)i, value, operations(evaluation, OPERATORS[i].precedence + 1));
            i = 0;
        } else {
            i++;
        }
    }
    return value;
}

static uint64_t choice(Evaluation *evaluation)
{
    uint64_t condition = operations(evaluation, 1);
    if (!take(evaluation, "?")) {
        return condition;
    }
    uint64_t if_so = choice(evaluation);
    evaluation->failed |= !take(evaluation, ":");
    uint64_t if_not = choice(evaluation);
    return condition ? if_so : if_not;
}

bool plural_evaluate(const char *rule, uint64_t count, uint64_t *form)
{
    // The size bounds the recursion.
    if (strlen(rule) > MAX_PLURAL_RULE_SIZE) {
        return false;
    }
    Evaluation evaluation = {rule, count, false};
    *form = choice(&evaluation);
    return !evaluation.failed && (take(&evaluation, ";") || !*evaluation.at);
}
