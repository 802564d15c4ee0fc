"""Three wrong agents, whose methods return a move, a depth and a value."""

import util
from game import Agent


def scoreEvaluationFunction(state):
    return state.getScore()


class MultiAgentSearchAgent(Agent):
    def __init__(self, evalFn="scoreEvaluationFunction", depth="2"):
        self.evaluationFunction = util.lookup(evalFn, globals())
        self.depth = int(depth)


class MinimaxAgent(MultiAgentSearchAgent):
    def getAction(self, gameState):
        return self.search(gameState, 0, self.depth)[0]

    def search(self, state, who, left):
        if left == 0 or state.isWin() or state.isLose():
            return None, left, self.evaluationFunction(state)
        results = []
        for move in state.getLegalActions(who):
            _, _, got = self.search(state.generateSuccessor(who, move), (who + 1) % state.getNumAgents(), left - 1)
            results.append((move, left, got))
        return (min if who else max)(results, key=lambda result: result[2])


class AlphaBetaAgent(MultiAgentSearchAgent):
    def getAction(self, gameState):
        return self.search(gameState, 0, float("-inf"), float("inf"))[0]

    def search(self, state, ply, alpha, beta):
        if ply == self.depth * 2 or state.isWin() or state.isLose():
            return None, ply, self.evaluationFunction(state)
        who = ply % 2
        best, v = None, float("inf" if who else "-inf")
        for move in state.getLegalActions(who):
            got = self.search(state.generateSuccessor(who, move), ply + 1, alpha, beta)[2]
            if who == 0:
                best, v = (move, got) if got > v else (best, v)
                if v >= beta:
                    break
                alpha = max(alpha, v)
            else:
                v = min(v, got)
                if v < alpha:
                    break
                beta = min(beta, v)
        return best, ply, v


class ExpectimaxAgent(MultiAgentSearchAgent):
    def getAction(self, gameState):
        return self.search(gameState, 0)[0]

    def search(self, state, ply):
        if ply > self.depth * state.getNumAgents() or state.isWin() or state.isLose():
            return None, ply, self.evaluationFunction(state)
        who = ply % state.getNumAgents()
        moves = state.getLegalActions(who)
        values = [self.search(state.generateSuccessor(who, move), ply + 1)[2] for move in moves]
        return moves[0], ply, values[0]
