-- What Verbatim a81bfc7 stored, by pg_dump: one session uploaded in two steps, and one forgotten.
-- objects.json has the bucket's objects, gzipped and in base64.
CREATE TABLE public.agents (
    seq bigint NOT NULL,
    id text NOT NULL,
    "displayName" text NOT NULL,
    "registeredAt" bigint NOT NULL,
    "retiredAt" bigint,
    tags text
);
CREATE SEQUENCE public.agents_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.agents_seq_seq OWNED BY public.agents.seq;
CREATE TABLE public.audit (
    seq bigint NOT NULL,
    id text NOT NULL,
    "sessionId" text NOT NULL,
    action text NOT NULL,
    at bigint NOT NULL,
    details text NOT NULL
);
CREATE SEQUENCE public.audit_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.audit_seq_seq OWNED BY public.audit.seq;
CREATE TABLE public.erasures (
    seq bigint NOT NULL,
    "sessionId" text NOT NULL,
    action text NOT NULL,
    at bigint NOT NULL
);
CREATE SEQUENCE public.erasures_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.erasures_seq_seq OWNED BY public.erasures.seq;
CREATE TABLE public.handoffs (
    seq bigint NOT NULL,
    "sessionId" text NOT NULL,
    at bigint NOT NULL,
    "stepNumber" bigint NOT NULL,
    details text NOT NULL
);
CREATE SEQUENCE public.handoffs_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.handoffs_seq_seq OWNED BY public.handoffs.seq;
CREATE TABLE public.projects (
    seq bigint NOT NULL,
    "tenantId" text NOT NULL,
    "projectId" text NOT NULL,
    location text NOT NULL,
    version bigint NOT NULL,
    "isDirty" integer NOT NULL,
    "indexKind" text,
    manifest bytea
);
CREATE SEQUENCE public.projects_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.projects_seq_seq OWNED BY public.projects.seq;
CREATE TABLE public."schemaVersions" (
    version integer NOT NULL
);
CREATE TABLE public.sessions (
    seq bigint NOT NULL,
    id text NOT NULL,
    "userId" text NOT NULL,
    "agentId" text NOT NULL,
    title text,
    "createdAt" bigint NOT NULL,
    "updatedAt" bigint,
    "closedAt" bigint,
    tags text
);
CREATE SEQUENCE public.sessions_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.sessions_seq_seq OWNED BY public.sessions.seq;
CREATE TABLE public."storedLogs" (
    seq bigint NOT NULL,
    "sessionId" text NOT NULL,
    project bigint NOT NULL,
    name text NOT NULL,
    "logKey" text NOT NULL,
    details text NOT NULL
);
CREATE SEQUENCE public."storedLogs_seq_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public."storedLogs_seq_seq" OWNED BY public."storedLogs".seq;
CREATE TABLE public."workflowRuns" (
    seq bigint NOT NULL,
    "sessionId" text NOT NULL,
    "workflowId" text NOT NULL,
    "threadId" text NOT NULL,
    "attachedAt" bigint NOT NULL,
    status text NOT NULL
);
CREATE SEQUENCE public."workflowRuns_seq_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public."workflowRuns_seq_seq" OWNED BY public."workflowRuns".seq;
ALTER TABLE ONLY public.agents ALTER COLUMN seq SET DEFAULT nextval('public.agents_seq_seq'::regclass);
ALTER TABLE ONLY public.audit ALTER COLUMN seq SET DEFAULT nextval('public.audit_seq_seq'::regclass);
ALTER TABLE ONLY public.erasures ALTER COLUMN seq SET DEFAULT nextval('public.erasures_seq_seq'::regclass);
ALTER TABLE ONLY public.handoffs ALTER COLUMN seq SET DEFAULT nextval('public.handoffs_seq_seq'::regclass);
ALTER TABLE ONLY public.projects ALTER COLUMN seq SET DEFAULT nextval('public.projects_seq_seq'::regclass);
ALTER TABLE ONLY public.sessions ALTER COLUMN seq SET DEFAULT nextval('public.sessions_seq_seq'::regclass);
ALTER TABLE ONLY public."storedLogs" ALTER COLUMN seq SET DEFAULT nextval('public."storedLogs_seq_seq"'::regclass);
ALTER TABLE ONLY public."workflowRuns" ALTER COLUMN seq SET DEFAULT nextval('public."workflowRuns_seq_seq"'::regclass);
INSERT INTO public.agents VALUES (1, 'pi', 'pi', 1799078595291, NULL, NULL);
INSERT INTO public.audit VALUES (2, 'b4eb271d-0e18-47f5-b081-9b5f2a6cdf85', 'acme/shop/c9e71709-fdb2-8c9e-1ed2-30313417d88f', 'archived', 1799078595294, '{}');
INSERT INTO public.audit VALUES (3, '901f13c1-198c-4beb-9c01-bdcde89120c5', 'acme/shop/c9e71709-fdb2-8c9e-1ed2-30313417d88f', 'archived', 1799078595535, '{}');
INSERT INTO public.erasures VALUES (1, 'acme/shop/01972803-cfee-c8a7-165c-221477043589', 'forgotten', 1799078595740);
INSERT INTO public.projects VALUES (1, 'acme', 'shop', 's3://agent-logs/logs', 4, 0, '1', '\xf1e34bc14e0100005b7b223562363562623739643164662e7365676d656e74223a317d2c5b5b22316235346535636237663865343464342d312f63396537313730392d666462322d386339652d316564322d3330333133343137643838662e6a736f6e6c222c3536322c227069222c312c2231623534653563623766386534346434222c2233333433383034616462373935306531613638353338626430616166356337633366333064316666303665313663343065336232646139343230663236376363222c323233302c312c302c313736373232353630313030302c313736373232353630393030302c7b2273657373696f6e4964223a2263396537313730392d666462322d386339652d316564322d333033313334313764383866222c22637764223a222f7372762f73686f70227d2c5b5b223562363562623739643164662e7365676d656e74222c302c312c315d5d5d5d5d7b22666f726d6174223a227069222c22666f726d617456657273696f6e223a312c226b6579223a2231623534653563623766386534346434222c2273657373696f6e223a7b2273657373696f6e4964223a2263396537313730392d666462322d386339652d316564322d333033313334313764383866222c22637764223a222f7372762f73686f70227d2c227374616d70223a7b2273697a65223a323233302c226964656e74697479223a22316235346535636237663865343464342d312f63396537313730392d666462322d386339652d316564322d3330333133343137643838662e6a736f6e6c222c2276657273696f6e223a2233333433383034616462373935306531613638353338626430616166356337633366333064316666303665313663343065336232646139343230663236376363227d2c22656e64223a7b226f6666736574223a323233302c22736571223a31302c227374617465223a227b5c2263616c6c735c223a5b5d2c5c227475726e49645c223a5c2233376661396666655c222c5c227475726e5c223a5c22656e6465645c227d227d2c226564676573223a3935313734373330352c2272756e73223a5b5b223562363562623739643164662e7365676d656e74222c302c312c315d5d2c22636f756e746564223a392c227475726e73223a322c2263757473223a302c2266697273744174223a313736373232353630313030302c226c6173744174223a313736373232353630393030302c2270726f6d7074536571223a327d');
INSERT INTO public."schemaVersions" VALUES (1);
INSERT INTO public."schemaVersions" VALUES (2);
INSERT INTO public.sessions VALUES (2, 'acme/shop/c9e71709-fdb2-8c9e-1ed2-30313417d88f', 'tenant:acme', 'pi', NULL, 1767225601000, 1767225609000, 1767225609000, NULL);
INSERT INTO public."storedLogs" VALUES (2, 'acme/shop/c9e71709-fdb2-8c9e-1ed2-30313417d88f', 1, '1b54e5cb7f8e44d4-1/c9e71709-fdb2-8c9e-1ed2-30313417d88f.jsonl', '1b54e5cb7f8e44d4', '{"version":1,"name":"1b54e5cb7f8e44d4-1/c9e71709-fdb2-8c9e-1ed2-30313417d88f.jsonl","key":"1b54e5cb7f8e44d4","format":"pi","session":{"sessionId":"c9e71709-fdb2-8c9e-1ed2-30313417d88f","cwd":"/srv/shop"},"modifiedAt":1799078595316.7607,"log":{"size":2230,"sha256":"3343804adb7950e1a68538bd0aaf5c7c3f30d1ff06e16c40e3b2da9420f267cc","original":"2202205 2230 1799078595 1799078595 316760 316760","pieces":[{"key":"v1/acme/shop/logs/bb6adb18-ccc9-4655-8f73-232f7564b88b","size":1178,"etag":"\"24a9112bba3244b1a368c94b948dbb1d\"","versionId":"6708638fcbf902c8b98326bcd1e8fb82"},{"key":"v1/acme/shop/logs/27058073-347a-4dbb-aec4-4ab6a45d6fde","size":1052,"etag":"\"6eba4a67ed1e3fb444dad6ade6b225c4\"","versionId":"6708638ca0206dfb9ad3a61f8d35a742"}]},"sides":[]}');
SELECT pg_catalog.setval('public.agents_seq_seq', 2, true);
SELECT pg_catalog.setval('public.audit_seq_seq', 3, true);
SELECT pg_catalog.setval('public.erasures_seq_seq', 1, true);
SELECT pg_catalog.setval('public.handoffs_seq_seq', 1, false);
SELECT pg_catalog.setval('public.projects_seq_seq', 2, true);
SELECT pg_catalog.setval('public.sessions_seq_seq', 3, true);
SELECT pg_catalog.setval('public."storedLogs_seq_seq"', 3, true);
SELECT pg_catalog.setval('public."workflowRuns_seq_seq"', 1, false);
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_id_key UNIQUE (id);
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_id_key UNIQUE (id);
ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY public.handoffs
    ADD CONSTRAINT handoffs_key UNIQUE ("sessionId", at, "stepNumber");
ALTER TABLE ONLY public.handoffs
    ADD CONSTRAINT handoffs_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY public.projects
    ADD CONSTRAINT projects_key UNIQUE ("tenantId", "projectId");
ALTER TABLE ONLY public.projects
    ADD CONSTRAINT projects_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY public."schemaVersions"
    ADD CONSTRAINT "schemaVersions_version_key" UNIQUE (version);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_id_key UNIQUE (id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY public."storedLogs"
    ADD CONSTRAINT "storedLogs_key" UNIQUE (project, name);
ALTER TABLE ONLY public."storedLogs"
    ADD CONSTRAINT "storedLogs_pkey" PRIMARY KEY (seq);
ALTER TABLE ONLY public."workflowRuns"
    ADD CONSTRAINT "workflowRuns_key" UNIQUE ("sessionId", "workflowId", "threadId");
ALTER TABLE ONLY public."workflowRuns"
    ADD CONSTRAINT "workflowRuns_pkey" PRIMARY KEY (seq);
CREATE INDEX audit_at ON public.audit USING btree (at);
CREATE INDEX "audit_sessionId" ON public.audit USING btree ("sessionId", at);
CREATE INDEX "erasures_sessionId" ON public.erasures USING btree ("sessionId");
CREATE INDEX "sessions_userId" ON public.sessions USING btree ("userId", "createdAt");
CREATE INDEX "storedLogs_logKey" ON public."storedLogs" USING btree ("logKey");
CREATE INDEX "storedLogs_sessionId" ON public."storedLogs" USING btree ("sessionId");
ALTER TABLE ONLY public.audit
    ADD CONSTRAINT "audit_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.handoffs
    ADD CONSTRAINT "handoffs_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public."storedLogs"
    ADD CONSTRAINT "storedLogs_project_fkey" FOREIGN KEY (project) REFERENCES public.projects(seq);
ALTER TABLE ONLY public."storedLogs"
    ADD CONSTRAINT "storedLogs_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public."workflowRuns"
    ADD CONSTRAINT "workflowRuns_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES public.sessions(id) ON DELETE CASCADE;
