-- Edits the open file through the server, with Neovim's own client, and saves it.

local PATIENCE = 120000

local function request(method, more)
  local params = vim.lsp.util.make_position_params(0, "utf-16")
  local responses = vim.lsp.buf_request_sync(0, "textDocument/" .. method,
                                             vim.tbl_extend("force", params, more or {}), PATIENCE)
  local _, response = next(assert(responses))
  return assert(response.result, vim.inspect(response))
end

local function go_to(pattern)
  vim.api.nvim_win_set_cursor(0, { 1, 0 })
  assert(vim.fn.search(pattern, "c") ~= 0, pattern)
end

local function wait_for_errors(count)
  local function is_done()
    return #vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR }) == count
  end
  assert(vim.wait(PATIENCE, is_done), vim.inspect(vim.diagnostic.get(0)))
end

local function edit()
  local main = vim.api.nvim_get_current_buf()
  wait_for_errors(1)

  go_to([[IsConst\zs(y]])
  for _, item in ipairs(request("completion").items) do
    if vim.startswith(item.label, "IsConstantO") then
      vim.lsp.util.apply_text_edits({ item.textEdit }, main, "utf-16")
    end
  end
  wait_for_errors(0)

  go_to("IsConstantOne")
  vim.lsp.util.jump_to_location(request("definition")[1], "utf-16")
  assert(vim.fn.expand("%:t") == "helpers.pdll" and vim.fn.expand("<cword>") == "IsConstantOne")

  vim.api.nvim_set_current_buf(main)
  go_to("IsConstantOne")
  vim.lsp.util.apply_workspace_edit(request("rename", { newName = "IsUnit" }), "utf-16")
  vim.lsp.util.apply_text_edits(request("formatting", { options = {} }), main, "utf-16")
  vim.cmd("wall")
end

local is_done, reason = pcall(edit)
if not is_done then
  io.stderr:write(tostring(reason), "\n")
end
vim.cmd(is_done and "qall!" or "cquit")
