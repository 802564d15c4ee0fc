"""Three wrong agents, written with nested helpers."""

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
        def value(state, ply):
            who = ply % state.getNumAgents()
            if state.isWin() or state.isLose() or ply == self.depth * state.getNumAgents():
                return self.evaluationFunction(state)
            moves = gameState.getLegalActions(who)
            values = [value(state.generateSuccessor(who, move), ply + 1) for move in moves]
            return min(values) if who else max(values)

        return max(gameState.getLegalActions(0), key=lambda move: value(gameState.generateSuccessor(0, move), 1))


class AlphaBetaAgent(MultiAgentSearchAgent):
    def getAction(self, gameState):
        def value(state, ply, low, high):
            who = ply % state.getNumAgents()
            print("at", state, "<b>")
            if ply == self.depth * state.getNumAgents():
                return self.evaluationFunction(state)
            v = float("inf") if who else float("-inf")
            for move in state.getLegalActions(who):
                got = value(state.generateSuccessor(who, move), ply + 1, low, high)
                v = min(v, got) if who else max(v, got)
            return v

        def rate(move):
            return value(gameState.generateSuccessor(0, move), 1, -99999, 99999)

        return max(gameState.getLegalActions(0), key=rate)


class ExpectimaxAgent(MultiAgentSearchAgent):
    def getAction(self, gameState):
        def value(state, ply):
            who = ply % 2
            if state.isWin() or state.isLose() or ply == self.depth * 2:
                return self.evaluationFunction(state)
            values = [value(state.generateSuccessor(who, move), ply + 1) for move in state.getLegalActions(who)]
            return sum(values) if who else max(values)

        return max(gameState.getLegalActions(0), key=lambda move: value(gameState.generateSuccessor(0, move), 1))
